#include "io/write.h"

#include <chrono>

#include "core/message.h"
#include "io/fail.h"
#include "io/paths.h"
#include "io/platform.h"
#include "tafnt/file.h"

namespace tafnt {
namespace {

namespace fs = std::filesystem;

struct Target {
  Path path;
  fs::file_status status;
  bool special = false;
};

/// Follows links one by one, since the last may lead to a file that is not there yet.
Target resolve(Path path) {
  constexpr int most_links = 40;
  for (int links = 0; links < most_links; ++links) {
    if (platform::is_special(path)) return {path, fs::file_status(), true};
    std::error_code error;
    const fs::file_status status = symlink_status(path, error);
    if (is_directory(status)) fail_to("write", make_error_code(std::errc::is_a_directory));
    if (!is_symlink(status)) return {path, status, exists(status) && !is_regular_file(status)};
    path = path.parent_path() / read_symlink(path, error);
    if (error) fail_to("write", error);
  }
  fail_to("write", make_error_code(std::errc::too_many_symbolic_link_levels));
}

void close_checked(platform::Stream stream) {
  if (std::fclose(stream.release()) != 0) fail_to("write");
}

/// A new file beside the target, which is removed unless it takes the target's place.
class Draft {
 public:
  explicit Draft(const Path& target) {
    auto number =
        static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
    do {
      path_ = target.parent_path() / fmt::format(".tafnt-{:x}.tmp", number++);
      stream_ = platform::open(path_, platform::Mode::create);
    } while (!stream_ && errno == EEXIST);
    if (!stream_) fail_to("write");
    std::setvbuf(stream_.get(), nullptr, _IONBF, 0);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    stream_.reset();
    std::error_code ignored;
    if (!path_.empty()) fs::remove(path_, ignored);
  }

  std::FILE* stream() const { return stream_.get(); }

  /// Returns false if the target is there and is to be kept.
  bool become(const Path& target, Existing existing) {
    close_checked(std::move(stream_));
    const std::error_code error = existing == Existing::keep ? platform::rename_new(path_, target)
                                                             : platform::replace(path_, target);
    if (error == std::errc::file_exists) return false;
    if (error) fail_to("write", error);
    path_.clear();
    return true;
  }

 private:
  platform::Uninterrupted held_;
  Path path_;
  platform::Stream stream_;
};

}  // namespace

bool holds(const Path& path, ByteView content) {
  return size_of(path) == content.size() && as_text(read_file(path).bytes()) == as_text(content);
}

void require_content(const Path& path, ByteView content) {
  if (holds(path, content)) return;
  throw Error(Error::Kind::refused, "the file exists, with other content", {Remedy::force});
}

bool is_device(const Path& path) { return resolve(path).special; }

void write_stream(std::FILE* stream, ByteView content) {
  if (content.empty()) return;
  if (std::fwrite(content.data(), content.size(), 1, stream) != 1 || std::fflush(stream) != 0) {
    fail_to("write");
  }
}

void write_file(const Path& path, ByteView content, Existing existing) {
  const Target target = resolve(path);
  const bool replacing = exists(target.status);
  if (replacing && existing == Existing::keep) return require_content(target.path, content);
  if (replacing && !target.special && existing == Existing::discard &&
      holds(target.path, content)) {
    return;
  }
  if (replacing || target.special) {
    // For a regular file this only asks permission: a rename would replace a read-only one.
    platform::Stream stream = platform::open(target.path, platform::Mode::append);
    if (!stream) fail_to("write");
    if (target.special) {
      write_stream(stream.get(), content);
      return close_checked(std::move(stream));
    }
  }

  Draft draft(target.path);
  if (replacing) platform::inherit(draft.stream(), target.path);
  write_stream(draft.stream(), content);
  if (replacing && existing == Existing::replace && !platform::sync(draft.stream())) {
    fail_to("write");
  }
  // Another program may have taken the name meanwhile.
  if (!draft.become(target.path, existing)) require_content(target.path, content);
}

}  // namespace tafnt
