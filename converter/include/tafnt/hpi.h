// Reads the game's archives: .hpi, .ufo, .ccx and .gp3.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "tafnt/bytes.h"
#include "tafnt/file.h"

namespace tafnt {

class Archive {
 public:
  static constexpr std::size_t max_directory_size = std::size_t{32} << 20;
  static constexpr std::size_t max_entries = 250'000;
  static constexpr int max_depth = 32;
  static constexpr std::size_t max_path_length = 512;

  struct Entry {
    /// The names as stored, joined by NUL, which no name can hold. Never use it as a path.
    std::string names;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
    bool chunked = false;

    /// The names joined by slashes, in UTF-8, to show.
    std::string label() const;
  };

  /// Reads the directory and no more. Throws Error if it is damaged or of another format.
  explicit Archive(std::unique_ptr<Source> source);

  /// The files that the game can reach: of two namesakes in a folder, only the later.
  const std::vector<Entry>& entries() const { return entries_; }

  /// Whether the file ends in the copyright line without which the game ignores it.
  bool has_trailer() const;

  /// Unpacks a file and checks its checksums.
  Bytes unpack(const Entry& entry) const;

 private:
  Bytes read(std::uint64_t offset, std::uint64_t count, std::string_view what) const;

  std::unique_ptr<Source> source_;
  std::uint8_t key_ = 0;
  std::vector<Entry> entries_;
};

}  // namespace tafnt
