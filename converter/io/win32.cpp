#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include "io/platform.h"

namespace tafnt::platform {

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

// A new file takes its folder's access list, as the old one did.
void inherit(std::FILE* /*stream*/, const Path& /*old*/) {}

std::error_code replace(const Path& from, const Path& to) {
  if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING)) return {};
  return {static_cast<int>(GetLastError()), std::system_category()};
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
