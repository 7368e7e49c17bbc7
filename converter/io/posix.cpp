#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <cerrno>
#include <string>

#include "io/platform.h"

namespace tafnt::platform {
namespace {

/// Copies the extended attributes, among which Linux keeps a file's access list.
void inherit_attributes([[maybe_unused]] int file, [[maybe_unused]] const Path& old) {
#ifdef __linux__
  fremovexattr(file, "system.posix_acl_access");  // The folder's default one may grant more.
  const auto fetch = [](const auto& call) {
    std::string bytes(std::max<ssize_t>(call(nullptr, 0), 0), '\0');
    if (!bytes.empty()) bytes.resize(std::max<ssize_t>(call(bytes.data(), bytes.size()), 0));
    return bytes;
  };
  const std::string names =
      fetch([&](char* to, std::size_t size) { return listxattr(old.c_str(), to, size); });
  for (std::size_t at = 0; at < names.size(); at = names.find('\0', at) + 1) {
    const std::string value = fetch(
        [&](char* to, std::size_t size) { return getxattr(old.c_str(), &names[at], to, size); });
    fsetxattr(file, &names[at], value.data(), value.size(), 0);
  }
#endif
}

}  // namespace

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
  const bool grouped = fchown(fileno(stream), status.st_uid, status.st_gid) == 0 ||
                       fchown(fileno(stream), static_cast<uid_t>(-1), status.st_gid) == 0;
  inherit_attributes(fileno(stream), old);
  // What the old group was allowed must not pass to another.
  const mode_t group = grouped ? 070 : (status.st_mode & 07) << 3;
  fchmod(fileno(stream), status.st_mode & (0707 | group));
}

std::error_code replace(const Path& from, const Path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return error;
}

std::error_code rename_new(const Path& from, const Path& to) {
#ifdef RENAME_NOREPLACE
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return {};
  if (errno != EINVAL && errno != ENOSYS) return {errno, std::generic_category()};
#endif
  // A network disk lacks that call, and some disks lack links too.
  if (link(from.c_str(), to.c_str()) != 0) {
    return errno == EEXIST ? make_error_code(std::errc::file_exists) : replace(from, to);
  }
  unlink(from.c_str());
  return {};
}

Uninterrupted::Uninterrupted() {
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&held, signal);
  pthread_sigmask(SIG_BLOCK, &held, &before_);
}

Uninterrupted::~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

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
