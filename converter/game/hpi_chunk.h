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

/// Fills `out` exactly, or throws Error. `offset` is the chunk's place in the archive.
void unpack_chunk(Bytes chunk, std::uint64_t offset, std::span<std::uint8_t> out);

}  // namespace tafnt::hpi
