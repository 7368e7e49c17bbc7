// The file operations that differ between systems. posix.cpp and win32.cpp each have them all.
#pragma once

#include <csignal>
#include <cstdio>
#include <memory>
#include <optional>
#include <string_view>
#include <system_error>

#include "tafnt/file.h"

namespace tafnt::platform {

struct CloseStream {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

enum class Mode {
  read,
  append,
  create,  ///< Fails with EEXIST rather than touch a file that is there.
};

/// Null on failure, with errno set. These others return false, with errno set.
Stream open(const Path& path, Mode mode);
bool seek(std::FILE* stream, std::uint64_t offset);
bool sync(std::FILE* stream);

/// Gives `stream` the permissions, the access list and, where allowed, the owner of the file `old`.
void inherit(std::FILE* stream, const Path& old);

/// Renames `from` over `to` in one step.
std::error_code replace(const Path& from, const Path& to);

/// Renames `from` to `to`, and fails with file_exists rather than touch a file that is there.
std::error_code rename_new(const Path& from, const Path& to);

/// While one exists, Ctrl-C and its like wait. On POSIX that holds for this thread and for those
/// that it starts meanwhile.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();

 private:
#ifndef _WIN32
  sigset_t before_{};
#endif
};

bool is_terminal(std::FILE* stream);

/// The first `size` bytes of a regular file without a copy, where that is possible and pays.
std::optional<FileData> map(std::FILE* stream, std::size_t size);

/// Whether `path` names a device or one of the process's own descriptors, whatever is behind it.
bool is_special(const Path& path);

}  // namespace tafnt::platform
