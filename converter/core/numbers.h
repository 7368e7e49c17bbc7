// Little-endian numbers, as the game's files have them. The caller checks the bounds.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tafnt/bytes.h"

namespace tafnt {

constexpr int signed_byte(std::uint8_t byte) { return byte < 128 ? byte : byte - 256; }

inline std::uint16_t u16(ByteView bytes, std::size_t at) {
  return static_cast<std::uint16_t>(bytes[at] | bytes[at + 1] << 8);
}

inline std::uint32_t u32(ByteView bytes, std::size_t at) {
  return u16(bytes, at) | std::uint32_t{u16(bytes, at + 2)} << 16;
}

/// Appends the low `size` bytes of `value`.
inline void append_number(Bytes& bytes, std::uint64_t value, int size) {
  for (int i = 0; i < size; ++i) bytes.push_back(static_cast<std::uint8_t>(value >> 8 * i));
}

/// Appends bytes or characters. On insert(), g++ 14 warns of an overflow that cannot happen.
template <typename Range>
void append_bytes(Bytes& bytes, const Range& more) {
  for (const auto byte : more) bytes.push_back(static_cast<std::uint8_t>(byte));
}

}  // namespace tafnt
