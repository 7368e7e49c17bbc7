// Hexadecimal labels for grids and sheets, in digits of 3 x 5 pixels.
#pragma once

#include <string>
#include <string_view>

#include "tafnt/picture.h"

namespace tafnt {

inline constexpr int label_height = 5;

constexpr int label_width(std::string_view text) { return 4 * static_cast<int>(text.size()) - 1; }

/// "A" for column 10, and "A0" for row 10: a code is the sum of the two.
std::string column_label(int column);
std::string row_label(int row);

/// Flips bit 0 of the index under each pixel of the digits.
void draw_label(Picture& picture, std::string_view text, int x, int y);

}  // namespace tafnt
