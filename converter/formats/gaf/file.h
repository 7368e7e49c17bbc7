// A GAF's first entry, frame by frame. docs/gaf.md has the layout.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tafnt/error.h"
#include "tafnt/typeface.h"

namespace tafnt::gaf {

inline constexpr std::uint32_t file_version = 0x10100;
inline constexpr std::size_t file_header_size = 16;  ///< With the first entry's pointer.
inline constexpr std::size_t entry_size = 40;
inline constexpr std::size_t table_row_size = 8;
inline constexpr std::size_t frame_header_size = 24;

/// All frames together, with their sub-frames, which may share their pixels without end.
inline constexpr std::size_t max_pixels = std::size_t{32} << 20;

/// The defaults are those of the retail fonts.
struct Cel {
  /// Its advance is the frame's width, and its left and top are the frame's x and y, negated.
  Shape shape = {};
  int height = 0;
  std::uint8_t key = 9;
  std::uint8_t blend = 0;
  std::uint32_t junk = 0;
  std::uint32_t duration = 10;
  std::uint32_t block = 0;  ///< Frames that have the same, other than 0, share their pixels.
};

struct Entry {
  std::array<std::uint8_t, 32> name = {'t', 'a', 'f', 'n', 't'};
  std::uint16_t loops = 1;
  std::vector<Cel> cels;  ///< No more than a font has codes.
};

struct File {
  Entry entry;
  std::size_t entry_count = 0;
  std::size_t end = 0;  ///< Of the last block that was read.
  CodeSet aliases;      ///< Frames whose header is that of an earlier one.
};

/// Throws Error for damage, and for a GAF that is a picture or an animation.
File read_file(ByteView bytes);

/// In the retail order, and run-length encoded. Each box must be as wide as its advance.
Bytes write_file(const Entry& entry);

/// `file` with `entry` added at its end, as its first. All else stays, so no other entry is lost.
Bytes with_first_entry(Bytes file, const Entry& entry);

}  // namespace tafnt::gaf
