// Packed 1-bit pixels. BDF pads its rows and FNT does not, so strides are in bits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "tafnt/font.h"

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

  bool operator==(const Rect&) const = default;
};

struct Bitmap {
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

inline Bitmap bitmap_of(const Glyph& glyph) {
  return {glyph.bits().data(), glyph.width(), glyph.height(),
          static_cast<std::size_t>(glyph.width())};
}

/// The smallest rectangle that holds all ink; empty if there is none.
Rect ink_of(const Bitmap& bitmap);

/// Adds the ink of `part` of `from` to rows of `stride` bits, with the part's corner at (x, y).
void blit(const Bitmap& from, Rect part, std::uint8_t* to, std::size_t stride, int x, int y);

/// The ink of `glyph`, moved by (x, y), in a glyph of another size. Nothing if any would be cut.
std::optional<Glyph> recut(const Glyph& glyph, int width, int height, int x, int y);

/// The commonest top and bottom among the rectangles that are not empty.
std::optional<Rect> commonest_rows(const std::vector<Rect>& inks);

}  // namespace tafnt
