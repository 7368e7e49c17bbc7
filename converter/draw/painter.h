// Puts glyphs on a picture, in plain ink or in their own colours.
#pragma once

#include <array>
#include <vector>

#include "core/palette.h"
#include "core/shapes.h"
#include "tafnt/render.h"

namespace tafnt {

class Painter {
 public:
  /// `palette` has the picture's other colours. Plain ink sets bit 0 of an index. Throws Error if
  /// there is no room for a menu font's colours.
  Painter(const Typeface& face, std::vector<Color> palette,
          Color (*color_of)(std::uint8_t) = palette_color);
  /// For a picture whose index 0 is the background and 1 the ink.
  Painter(const Typeface& face, const Style& style);

  Picture new_picture(std::int64_t width, std::int64_t height) const;

  /// Draws with the pen at `x` and the baseline at `y`. What lies outside the picture is cut.
  void draw(Picture& picture, const Shape& glyph, int x, int y) const;

  /// Draws a glyph inside the cell whose top left pixel is (x, y), wherever the game would put it.
  void draw_cell(Picture& picture, int slot, int x, int y) const;

 private:
  const Typeface& face_;
  std::vector<Color> palette_;
  std::array<std::uint8_t, 256> indexes_{};  ///< In the picture, by index in the game's palette.
};

/// Sets `bits` under each pixel of the glyph, whatever its shade.
void draw_mask(Picture& picture, const Shape& glyph, int x, int y, std::uint8_t bits);

}  // namespace tafnt
