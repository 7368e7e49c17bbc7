// Traces the edges of a glyph's pixels.
#pragma once

#include <vector>

#include "core/rect.h"
#include "tafnt/bitmap.h"

namespace tafnt::truetype {

struct Corner {
  int x;
  int y;  ///< Grows upwards.
};

struct Outline {
  std::vector<Corner> corners;
  std::vector<int> ends;  ///< The last corner of each contour.
};

/// `ink` holds all of the glyph's. Contours run clockwise around it. A pixel is `unit` a side, and
/// y is 0 below row `baseline - 1`.
Outline trace(const Bitmap& glyph, Rect ink, int baseline, int unit);

}  // namespace tafnt::truetype
