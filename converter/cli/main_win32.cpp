// Windows gives UTF-16 arguments, leaves wildcards to the program, and rewrites line ends.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <cstdio>

#include "cli/run.h"
#include "tafnt/file.h"

namespace {

/// A pattern that matches nothing stays as it is, to be reported as a missing file.
tafnt::cli::Arguments expand_wildcards(const std::string& pattern) {
  if (pattern.find_first_of("*?") == std::string::npos) return {pattern};
  const tafnt::Path path = tafnt::to_path(pattern);
  WIN32_FIND_DATAW found;
  HANDLE search = FindFirstFileW(path.c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return {pattern};
  tafnt::cli::Arguments matches;
  do {
    if (found.cFileName[0] == L'.') continue;
    matches.push_back(tafnt::to_utf8(path.parent_path() / found.cFileName));
  } while (FindNextFileW(search, &found));
  FindClose(search);
  std::ranges::sort(matches);
  return matches.empty() ? tafnt::cli::Arguments{pattern} : matches;
}

}  // namespace

extern "C" int wmain(int argc, wchar_t** argv);

extern "C" int wmain(int argc, wchar_t** argv) {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);

  // The console outlives us, so its settings are put back.
  HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
  const UINT old_page = GetConsoleOutputCP();
  DWORD old_mode = 0;
  const bool is_console = GetConsoleMode(console, &old_mode);
  SetConsoleOutputCP(CP_UTF8);
  if (is_console) SetConsoleMode(console, old_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);

  tafnt::cli::Arguments arguments;
  for (int i = 1; i < argc; ++i) arguments.push_back(tafnt::to_utf8(tafnt::Path(argv[i])));
  const int status = tafnt::cli::run(arguments, expand_wildcards);

  if (is_console) SetConsoleMode(console, old_mode);
  SetConsoleOutputCP(old_page);
  return status;
}
