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
  const BitView mask = view_of(shape.mask);
  const int left = shape.left;
  const int top = shape.top;
  const std::uint8_t* const shades = shape.shades.empty() ? nullptr : shape.shades.data();
  for (int y = 0; y < mask.height; ++y) {
    for (int x = 0; x < mask.width; x += longest_bit_run) {
      for_each_bit(mask.run(x, y, mask.width), [&](int i) {
        visit(left + x + i, top + y, shades ? shades[y * mask.width + x + i] : std::uint8_t{255});
      });
    }
  }
}

/// A shaded glyph while it is drawn. What is set must be inside its box.
class Sketch {
 public:
  Sketch(Rect box, std::uint8_t* drawn, std::uint8_t* shades)
      : box_(box), drawn_(drawn), shades_(shades) {}

  bool has(int x, int y) const { return box_.holds(x, y) && drawn_[index(x, y)] != 0; }
  int shade(int x, int y) const { return shades_[index(x, y)]; }

  void set(int x, int y, std::uint8_t shade) const { row(x, y).set(0, shade); }

  /// For a loop that draws one row: its pixels from column `x` on.
  struct Row {
    std::uint8_t* drawn;
    std::uint8_t* shades;

    void set(int i, std::uint8_t shade) const {
      drawn[i] = 1;
      shades[i] = shade;
    }
  };
  Row row(int x, int y) const { return {drawn_ + index(x, y), shades_ + index(x, y)}; }

  void fill(Rect part, std::uint8_t shade) const {
    for (int y = part.top; y < part.bottom; ++y) {
      const Row pixels = row(part.left, y);
      for (int i = 0; i < part.width(); ++i) pixels.set(i, shade);
    }
  }

 private:
  int index(int x, int y) const { return (y - box_.top) * box_.width() + x - box_.left; }

  Rect box_;
  std::uint8_t* drawn_;  ///< A byte for each pixel, which is quicker to set than a bit.
  std::uint8_t* shades_;
};

/// A shaded glyph with nothing drawn.
Shape shaded_shape(int advance, Rect box);

/// The same, with what `draw(const Sketch&)` sets.
template <typename Draw>
Shape drawn_shape(int advance, Rect box, const Draw& draw) {
  Shape shape = shaded_shape(advance, box);
  Bytes drawn(shape.shades.size());
  draw(Sketch(box, drawn.data(), shape.shades.data()));
  BitWriter(shape.mask.bits().data()).put_each(drawn, 1);
  return shape;
}

/// Rows from the top down to the foot of the capitals, as in Frame.
int baseline_of(const Typeface& face);

/// The commonest top and bottom of A to Z, if any of those has ink.
std::optional<Rect> capitals_of(const Typeface& face);

/// Throws Error unless the font's header is in range, and some code has a glyph.
void require_usable(const Typeface& face);

}  // namespace tafnt
