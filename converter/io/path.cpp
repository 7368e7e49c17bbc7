#include <algorithm>

#include "io/fail.h"
#include "tafnt/file.h"
#include "tafnt/unicode.h"

namespace tafnt {

Path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_utf8(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string extension_of(const Path& path) {
  const std::string dotted = to_utf8(path.extension());
  return dotted.empty() ? dotted : fold_case(dotted.substr(1));
}

void make_folder(const Path& path) {
  std::error_code error;
  if (!path.empty()) create_directories(path, error);
  if (error) fail_to("make the folder", error);
}

std::vector<Path> list_files(const Path& folder, const Path& except) {
  std::vector<Path> files;
  std::error_code error;
  std::filesystem::recursive_directory_iterator entry(folder, error);
  for (; !error && entry != end(entry); entry.increment(error)) {
    std::error_code ignored;
    if (to_utf8(entry->path().filename()).starts_with('.') ||
        (entry->is_directory(ignored) && equivalent(entry->path(), except, ignored))) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(ignored)) {
      files.push_back(entry->path().lexically_relative(folder));
    }
  }
  if (error) fail_to("read the folder", error);
  std::ranges::sort(files);
  return files;
}

}  // namespace tafnt
