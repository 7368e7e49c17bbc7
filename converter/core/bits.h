// Rectangles, and moving packed pixels. BDF pads its rows and FNT does not, so strides are in bits.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "tafnt/bitmap.h"

namespace tafnt {

/// y grows downwards. The right and bottom edges are outside.
struct Rect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  bool empty() const { return right <= left || bottom <= top; }
  Rect moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
  bool holds(const Rect& other) const { return other.empty() || (*this & other) == other; }

  /// What both cover.
  Rect operator&(const Rect& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  /// The smallest that holds both.
  Rect operator|(const Rect& other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }

  bool operator==(const Rect&) const = default;
};

/// Someone else's packed pixels.
struct BitView {
  const std::uint8_t* data = nullptr;
  int width = 0;
  int height = 0;
  std::size_t stride = 0;

  /// The eight pixels from (x, y) on, high bit first. Those at or past column `end` are 0.
  unsigned eight(int x, int y, int end) const {
    const std::size_t at = y * stride + x;
    const unsigned count = end - x < 8 ? end - x : 8;
    unsigned bits = static_cast<unsigned>(data[at / 8]) << at % 8;
    if (at % 8 + count > 8) bits |= static_cast<unsigned>(data[at / 8 + 1]) >> (8 - at % 8);
    return bits & 0xFF00U >> count & 0xFFU;
  }
};

inline BitView view_of(const Bitmap& bitmap) {
  return {bitmap.bits().data(), bitmap.width(), bitmap.height(),
          static_cast<std::size_t>(bitmap.width())};
}

/// The smallest rectangle that holds all ink; empty if there is none.
Rect ink_of(const BitView& bitmap);

/// Adds the ink of `part` of `from` to rows of `stride` bits, with the part's corner at (x, y).
void blit(const BitView& from, Rect part, std::uint8_t* to, std::size_t stride, int x, int y);

/// A copy of `part`, which is blank where it lies outside `from`.
Bitmap copy_of(const BitView& from, Rect part);

}  // namespace tafnt
