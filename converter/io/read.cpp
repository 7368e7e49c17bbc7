#include <algorithm>

#include "core/message.h"
#include "io/fail.h"
#include "io/paths.h"
#include "io/platform.h"
#include "tafnt/file.h"

namespace tafnt {
namespace {

[[noreturn]] void refuse_large_file() {
  throw Error(Error::Kind::refused,
              fmt::format("the file is larger than the limit of {} MiB", max_file_size >> 20));
}

platform::Stream open_to_read(const Path& path) {
  platform::Stream stream = platform::open(path, platform::Mode::read);
  if (!stream) {
    const std::error_code cause(errno, std::generic_category());
    fail_to("read", is_folder(path) ? make_error_code(std::errc::is_a_directory) : cause);
  }
  std::setvbuf(stream.get(), nullptr, _IONBF, 0);
  return stream;
}

FileData read_all(std::FILE* stream, std::size_t expected) {
  auto bytes = std::make_shared<Bytes>();
  std::size_t size = 0;
  for (std::size_t room = expected + 1; size == bytes->size(); room *= 2) {
    if (size > max_file_size) refuse_large_file();
    bytes->reserve(std::min(room, max_file_size + 1));
    bytes->resize(std::min(room, max_file_size + 1));
    size += std::fread(bytes->data() + size, 1, bytes->size() - size, stream);
  }
  if (std::ferror(stream)) fail_to("read");
  return {bytes, {bytes->data(), size}};
}

class FileSource : public Source {
 public:
  explicit FileSource(const Path& path) : stream_(open_to_read(path)) {
    std::error_code error;
    size_ = file_size(path, error);
    if (error) throw Error(Error::Kind::system, "cannot read: an archive must be a regular file");
  }

  std::uint64_t size() const override { return size_; }

  Bytes read(std::uint64_t offset, std::size_t count) const override {
    Bytes bytes(count);
    if (count == 0) return bytes;
    errno = EIO;  // Stands if the file has merely shrunk.
    if (!platform::seek(stream_.get(), offset) ||
        std::fread(bytes.data(), count, 1, stream_.get()) != 1) {
      fail_to("read");
    }
    return bytes;
  }

 private:
  platform::Stream stream_;
  std::uint64_t size_ = 0;
};

}  // namespace

FileData read_stream(std::FILE* stream) { return read_all(stream, std::size_t{64} << 10); }

FileData read_file(const Path& path) {
  const platform::Stream stream = open_to_read(path);
  std::error_code irregular;
  const std::uintmax_t size = file_size(path, irregular);
  if (irregular) return read_stream(stream.get());
  if (size > max_file_size) refuse_large_file();
  if (auto mapped = platform::map(stream.get(), size)) return std::move(*mapped);
  return read_all(stream.get(), size);
}

std::unique_ptr<Source> open_source(const Path& path) { return std::make_unique<FileSource>(path); }

}  // namespace tafnt
