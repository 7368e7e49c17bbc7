#include "core/bits.h"

namespace tafnt {

Rect ink_of(BitView bitmap) {
  Rect ink;
  for (int x = 0; x < bitmap.width; x += longest_bit_run) {
    const auto row = [&](int y) { return bitmap.run(x, y, bitmap.width); };
    int top = 0;
    int bottom = bitmap.height;
    while (top < bottom && row(top) == 0) ++top;
    while (top < bottom && row(bottom - 1) == 0) --bottom;
    BitRun columns = 0;
    for (int y = top; y < bottom; ++y) columns |= row(y);
    if (columns == 0) continue;
    ink =
        ink | Rect{x + std::countl_zero(columns), top, x + 64 - std::countr_zero(columns), bottom};
  }
  return ink;
}

void copy_bits(BitView from, Rect part, std::uint8_t* to) {
  BitWriter out(to);
  const Rect kept = part & Rect{0, 0, from.width, from.height};
  if (kept.empty()) return out.put_zeros(part.width() * part.height());

  out.put_zeros((kept.top - part.top) * part.width());
  for (int y = kept.top; y < kept.bottom; ++y) {
    out.put_zeros(kept.left - part.left);
    out.put_row(from, y, kept.left, kept.right);
    out.put_zeros(part.right - kept.right);
  }
  out.put_zeros((part.bottom - kept.bottom) * part.width());
}

Bitmap copy_of(BitView from, Rect part) {
  if (part.empty()) return {};
  Bitmap copy(part.width(), part.height());
  copy_bits(from, part, copy.bits().data());
  return copy;
}

}  // namespace tafnt
