// Puts glyphs on a picture, in plain ink or in their own colours.
#pragma once

#include <vector>

#include "core/shapes.h"
#include "tafnt/render.h"

namespace tafnt {

class Painter {
 public:
  /// `palette` has the picture's other colours. Plain ink sets the bits `ink` in an index.
  Painter(const Typeface& face, std::vector<Color> palette, std::uint8_t ink = 1);
  /// For a picture whose index 0 is the background and 1 the ink.
  Painter(const Typeface& face, const Style& style);

  Picture new_picture(std::int64_t width, std::int64_t height) const;

  /// Draws with the pen at `x` and the baseline at `y`. The glyph's ink must be inside the picture.
  void draw(Picture& picture, const Shape& glyph, int x, int y) const;

 private:
  std::vector<Color> palette_;
  std::uint8_t ink_;
};

/// Sets `bits` under each pixel of the glyph, whatever its shade.
void draw_mask(Picture& picture, const Shape& glyph, int x, int y, std::uint8_t bits);

}  // namespace tafnt
