// The geometry of glyphs. Rectangles count from the pen and the baseline.
#pragma once

#include <optional>

#include "core/bits.h"
#include "tafnt/typeface.h"

namespace tafnt {

inline Rect box_of(const Shape& shape) {
  return Rect{0, 0, shape.mask.width(), shape.mask.height()}.moved(shape.left, shape.top);
}

inline Rect ink_of(const Shape& shape) {
  const Rect ink = ink_of(view_of(shape.mask));
  return ink.empty() ? ink : ink.moved(shape.left, shape.top);
}

/// What a .fnt has room for.
inline Rect cell_of(const Shape& shape, const Typeface& face) {
  return {0, -face.ascent, shape.advance, face.descent};
}

/// The same glyph in another box. Ink outside that is cut.
Shape reboxed(const Shape& shape, Rect box);

/// Whether two glyphs have one advance and draw the same pixels, once `second` is moved up by
/// `shift` rows.
bool same_drawing(const Shape& first, const Shape& second, int shift = 0);

/// Calls `visit(x, y, shade)` for each drawn pixel. The shade of plain ink is 255.
template <typename Visit>
void for_each_pixel(const Shape& shape, const Visit& visit) {
  const int width = shape.mask.width();
  for (int y = 0; y < shape.mask.height(); ++y) {
    for (int x = 0; x < width; ++x) {
      if (!shape.mask.ink(x, y)) continue;
      const std::uint8_t shade = shape.shades.empty() ? 255 : shape.shades[y * width + x];
      visit(shape.left + x, shape.top + y, shade);
    }
  }
}

/// A shaded glyph with nothing drawn yet.
Shape shaded_shape(int advance, Rect box);

/// Draws a pixel, which must be inside the box of a shaded glyph.
inline void set_pixel(Shape& shape, int x, int y, std::uint8_t shade) {
  shape.mask.set_ink(x - shape.left, y - shape.top);
  shape.shades[(y - shape.top) * shape.mask.width() + x - shape.left] = shade;
}

/// Rows from the top down to the foot of the capitals, as in Frame.
int baseline_of(const Typeface& face);

/// The commonest top and bottom of A to Z, if any of those has ink.
std::optional<Rect> capitals_of(const Typeface& face);

/// Throws Error unless the font's header is in range, and some code has a glyph.
void require_usable(const Typeface& face);

}  // namespace tafnt
