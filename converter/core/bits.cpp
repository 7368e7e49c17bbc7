#include "core/bits.h"

#include <algorithm>
#include <bit>

namespace tafnt {

Rect ink_of(const BitView& bitmap) {
  Rect ink{bitmap.width, bitmap.height, 0, 0};
  for (int x = 0; x < bitmap.width; x += 8) {
    std::uint8_t columns = 0;
    for (int y = 0; y < bitmap.height; ++y) {
      const unsigned bits = bitmap.eight(x, y, bitmap.width);
      if (bits == 0) continue;
      columns |= bits;
      ink.top = std::min(ink.top, y);
      ink.bottom = std::max(ink.bottom, y + 1);
    }
    if (columns == 0) continue;
    ink.left = std::min(ink.left, x + std::countl_zero(columns));
    ink.right = x + 8 - std::countr_zero(columns);
  }
  return ink.empty() ? Rect{} : ink;
}

void blit(const BitView& from, Rect part, std::uint8_t* to, std::size_t stride, int x, int y) {
  const BitView source = from;  // A copy, which the stores below cannot alias.
  for (int row = part.top; row < part.bottom; ++row) {
    std::size_t at = (y + row - part.top) * stride + x;
    for (int column = part.left; column < part.right; column += 8, at += 8) {
      const unsigned spread = source.eight(column, row, part.right) << (8 - at % 8);
      to[at / 8] |= spread >> 8;
      if ((spread & 0xFF) != 0) to[at / 8 + 1] |= spread & 0xFF;
    }
  }
}

Bitmap copy_of(const BitView& from, Rect part) {
  if (part.empty()) return {};
  Bitmap copy(part.width(), part.height());
  const Rect kept = part & Rect{0, 0, from.width, from.height};
  blit(from, kept, copy.bits().data(), part.width(), kept.left - part.left, kept.top - part.top);
  return copy;
}

}  // namespace tafnt
