#include "draw/labels.h"

namespace tafnt {
namespace {

constexpr std::string_view label_digits = "0123456789ABCDEF";

constexpr std::string_view label_art[label_height] = {
    "###  #  ### ### # # ### ### ### ### ###  #  ##   ## ##  ### ###",
    "# # ##    #   # # # #   #     # # # # # # # # # #   # # #   #  ",
    "# #  #  ###  ## ### ### ###   # ### ### ### ##  #   # # ##  ## ",
    "# #  #  #     #   #   # # #  #  # #   # # # # # #   # # #   #  ",
    "### ### ### ###   # ### ###  #  ### ### # # ##   ## ##  ### #  ",
};

}  // namespace

std::string column_label(int column) { return {label_digits[column]}; }

std::string row_label(int row) { return {label_digits[row], '0'}; }

void draw_label(Picture& picture, std::string_view text, int x, int y) {
  for (const char digit : text) {
    const std::size_t start = 4 * label_digits.find(digit);
    for (int row = 0; row < label_height; ++row) {
      for (int column = 0; column < 3; ++column) {
        if (label_art[row][start + column] == '#') picture.row(y + row)[x + column] ^= 1;
      }
    }
    x += 4;
  }
}

}  // namespace tafnt
