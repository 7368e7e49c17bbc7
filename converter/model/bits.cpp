#include "model/bits.h"

#include <algorithm>
#include <bit>

namespace tafnt {
namespace {

/// The commonest value; of equally common ones, the least. There must be one.
int mode(std::vector<int> values) {
  std::sort(values.begin(), values.end());
  int best = values.front();
  std::ptrdiff_t most = 0;
  for (auto run = values.begin(); run != values.end();) {
    const auto next = std::upper_bound(run, values.end(), *run);
    if (next - run > most) {
      most = next - run;
      best = *run;
    }
    run = next;
  }
  return best;
}

}  // namespace

Rect ink_of(const Bitmap& bitmap) {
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

void blit(const Bitmap& from, Rect part, std::uint8_t* to, std::size_t stride, int x, int y) {
  const Bitmap source = from;  // A copy, which the stores below cannot alias.
  for (int row = part.top; row < part.bottom; ++row) {
    std::size_t at = (y + row - part.top) * stride + x;
    for (int column = part.left; column < part.right; column += 8, at += 8) {
      const unsigned spread = source.eight(column, row, part.right) << (8 - at % 8);
      to[at / 8] |= spread >> 8;
      if ((spread & 0xFF) != 0) to[at / 8 + 1] |= spread & 0xFF;
    }
  }
}

std::optional<Glyph> recut(const Glyph& glyph, int width, int height, int x, int y) {
  const Rect ink = ink_of(bitmap_of(glyph));
  const Rect at = ink.moved(x, y);
  if (!ink.empty() && (at.left < 0 || at.top < 0 || at.right > width || at.bottom > height)) {
    return std::nullopt;
  }
  Glyph result(width, height);
  blit(bitmap_of(glyph), ink, result.bits().data(), width, at.left, at.top);
  return result;
}

std::optional<Rect> commonest_rows(const std::vector<Rect>& inks) {
  std::vector<int> tops;
  std::vector<int> bottoms;
  for (const Rect& ink : inks) {
    if (ink.empty()) continue;
    tops.push_back(ink.top);
    bottoms.push_back(ink.bottom);
  }
  if (tops.empty()) return std::nullopt;
  return Rect{.top = mode(std::move(tops)), .bottom = mode(std::move(bottoms))};
}

}  // namespace tafnt
