// Traces the edges of a glyph's pixels.
#pragma once

#include <vector>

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

/// Contours run clockwise around ink. A pixel is `unit` a side, and y is 0 below row `baseline -
/// 1`.
Outline trace(const Bitmap& glyph, int baseline, int unit);

}  // namespace tafnt::truetype
