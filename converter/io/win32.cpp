#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include "io/platform.h"

namespace tafnt::platform {
namespace {

/// Windows ends the program from a thread of its own, once this handler has returned.
SRWLOCK writers = SRWLOCK_INIT;

BOOL WINAPI wait_for_writers(DWORD /*event*/) {
  AcquireSRWLockExclusive(&writers);
  return FALSE;
}

std::error_code outcome(BOOL done) {
  if (done) return {};
  const DWORD code = GetLastError();
  if (code == ERROR_ALREADY_EXISTS || code == ERROR_FILE_EXISTS) {
    return make_error_code(std::errc::file_exists);
  }
  return {static_cast<int>(code), std::system_category()};
}

}  // namespace

Stream open(const Path& path, Mode mode) {
  if (mode != Mode::create) {
    return Stream(_wfopen(path.c_str(), mode == Mode::read ? L"rb" : L"ab"));
  }
  // msvcrt's fopen has no "x".
  const int file =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return Stream(file < 0 ? nullptr : _fdopen(file, "wb"));
}

bool seek(std::FILE* stream, std::uint64_t offset) {
  return _fseeki64(stream, static_cast<std::int64_t>(offset), SEEK_SET) == 0;
}

bool sync(std::FILE* stream) { return _commit(_fileno(stream)) == 0; }

// ReplaceFile() carries the access list and the attributes over.
void inherit(std::FILE* /*stream*/, const Path& /*old*/) {}

std::error_code replace(const Path& from, const Path& to) {
  std::error_code error;
  const Path whole = absolute(to, error);  // Wine cannot replace a file whose name has no folder.
  if (error) return error;
  // Without a backup, a failure halfway would have deleted the old file.
  const Path backup = Path(from).replace_extension(L".old.tmp");
  if (ReplaceFileW(whole.c_str(), from.c_str(), backup.c_str(), REPLACEFILE_IGNORE_MERGE_ERRORS,
                   nullptr, nullptr)) {
    DeleteFileW(backup.c_str());
    return {};
  }
  if (GetLastError() == ERROR_FILE_NOT_FOUND) return rename_new(from, to);
  error = outcome(FALSE);
  MoveFileExW(backup.c_str(), to.c_str(), 0);
  return error;
}

std::error_code rename_new(const Path& from, const Path& to) {
  return outcome(MoveFileExW(from.c_str(), to.c_str(), 0));
}

Uninterrupted::Uninterrupted() {
  [[maybe_unused]] static const BOOL installed = SetConsoleCtrlHandler(wait_for_writers, TRUE);
  AcquireSRWLockShared(&writers);
}

Uninterrupted::~Uninterrupted() { ReleaseSRWLockShared(&writers); }

// isatty() is true of any character device, NUL too.
bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps the handle as a number.
  return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

// A mapped file cannot be replaced, and the output may be the input.
std::optional<FileData> map(std::FILE* /*stream*/, std::size_t /*size*/) { return std::nullopt; }

bool is_special(const Path& path) {
  // NUL, CON and pipes all have this prefix in their full names.
  wchar_t full[MAX_PATH];
  const DWORD length = GetFullPathNameW(path.c_str(), MAX_PATH, full, nullptr);
  return length < MAX_PATH && std::wstring_view(full, length).starts_with(LR"(\\.\)");
}

}  // namespace tafnt::platform
