// The one place that touches files. Errors leave the file's name to the caller.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "tafnt/bytes.h"
#include "tafnt/error.h"

namespace tafnt {

using Path = std::filesystem::path;

/// The largest file that is read whole.
inline constexpr std::size_t max_file_size = std::size_t{128} << 20;

/// Paths to and from UTF-8, on any system.
Path to_path(std::string_view utf8);
std::string to_utf8(const Path& path);

/// The whole content of a file. Copies share it.
class FileData {
 public:
  FileData(std::shared_ptr<const void> owner, ByteView bytes)
      : owner_(std::move(owner)), bytes_(bytes) {}

  ByteView bytes() const { return bytes_; }

 private:
  std::shared_ptr<const void> owner_;
  ByteView bytes_;
};

FileData read_file(const Path& path);
FileData read_stream(std::FILE* stream);

/// Bytes that are read in pieces, such as an archive of any size.
class Source {
 public:
  virtual ~Source() = default;
  virtual std::uint64_t size() const = 0;
  /// The range must lie inside size().
  virtual Bytes read(std::uint64_t offset, std::size_t count) const = 0;
};

std::unique_ptr<Source> open_source(const Path& path);

/// What to do when a file exists and holds something else.
enum class Existing {
  replace,
  keep,
  discard,  ///< Replace it without waiting for the disk, since it is easily made again.
};

/// Writes beside `path` and renames into place, so that a failure leaves the old file as it was.
/// Follows symbolic links, keeps permissions and access lists, and writes straight to a device or a
/// pipe. Ctrl-C waits until the file is in place.
void write_file(const Path& path, ByteView content, Existing existing = Existing::replace);

/// Writes and flushes.
void write_stream(std::FILE* stream, ByteView content);

}  // namespace tafnt
