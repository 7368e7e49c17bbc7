// The layout of a .fnt: four header bytes, a table of offsets up to code 255, then the records.
#pragma once

#include <cstddef>

#include "tafnt/font.h"

namespace tafnt::fnt {

inline constexpr std::size_t header_size = 4;
inline constexpr std::size_t max_offset = 0xFFFF;

/// Where a code's table entry is. That of `code_count` is where the table ends.
constexpr std::size_t entry_at(int code, int first_code) {
  return header_size + 2 * static_cast<std::size_t>(code - first_code);
}

/// A record is one byte of width, then the pixels.
constexpr std::size_t record_size(int width, int height) {
  return 1 + Glyph::byte_count(width, height);
}

}  // namespace tafnt::fnt
