#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "io/platform.h"

namespace tafnt::platform {

Stream open(const Path& path, Mode mode) {
  constexpr const char* modes[] = {"rb", "ab", "wbx"};
  return Stream(std::fopen(path.c_str(), modes[static_cast<int>(mode)]));
}

bool seek(std::FILE* stream, std::uint64_t offset) {
  return fseeko(stream, static_cast<off_t>(offset), SEEK_SET) == 0;
}

bool sync(std::FILE* stream) { return fsync(fileno(stream)) == 0 || errno == EINVAL; }

void inherit(std::FILE* stream, const Path& old) {
  struct stat status {};
  if (stat(old.c_str(), &status) != 0) return;
  // Only root may give a file away, and some file systems have no owners or modes at all.
  [[maybe_unused]] const bool owned =
      fchown(fileno(stream), status.st_uid, status.st_gid) == 0 ||
      fchown(fileno(stream), static_cast<uid_t>(-1), status.st_gid) == 0;
  fchmod(fileno(stream), status.st_mode & 0777);
}

std::error_code replace(const Path& from, const Path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return error;
}

std::optional<FileData> map(std::FILE* stream, std::size_t size) {
  // FreeType touches a small part of a large font. Below this size a read is cheaper.
  constexpr std::size_t worthwhile = std::size_t{96} << 10;
  if (size < worthwhile) return std::nullopt;
  void* const start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fileno(stream), 0);
  if (start == MAP_FAILED) return std::nullopt;
  return FileData(std::shared_ptr<void>(start, [size](void* at) { munmap(at, size); }),
                  {static_cast<const std::uint8_t*>(start), size});
}

bool is_special(const Path& path) {
  // /dev/stdout leads through one of these to a file that the shell has opened already.
  const Path folder = path.parent_path();
  return folder == "/dev/fd" ||
         (folder.native().starts_with("/proc/") && folder.filename() == "fd");
}

}  // namespace tafnt::platform
