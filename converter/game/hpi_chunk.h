// One compressed piece of a file in an archive.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "tafnt/bytes.h"

namespace tafnt::hpi {

inline constexpr std::size_t chunk_header_size = 19;

/// What every chunk but a file's last unpacks to.
inline constexpr std::size_t chunk_size = 65536;

/// The little-endian number at `at`, which must be inside.
inline std::uint32_t u32(ByteView bytes, std::size_t at) {
  return bytes[at] | bytes[at + 1] << 8 | bytes[at + 2] << 16 | std::uint32_t{bytes[at + 3]} << 24;
}

/// Fills `out` exactly, or throws Error. `offset` is the chunk's place in the archive.
void unpack_chunk(Bytes chunk, std::uint64_t offset, std::span<std::uint8_t> out);

}  // namespace tafnt::hpi
