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

bool is_present(const Path& path) {
  std::error_code absent;
  return exists(path, absent);
}

bool is_folder(const Path& path) {
  std::error_code absent;
  return is_directory(path, absent);
}

bool is_same(const Path& first, const Path& second) {
  std::error_code absent;
  return equivalent(first, second, absent);
}

Listing list_files(const Path& folder, const Path& except) {
  Listing listing;
  for (std::vector<Path> pending(1); !pending.empty();) {
    const Path relative = std::move(pending.back());
    pending.pop_back();
    const Path here = relative.empty() ? folder : folder / relative;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(here, error); !error && entry != end(entry);
         entry.increment(error)) {
      const Path name = entry->path().filename();
      std::error_code gone;
      if (to_utf8(name).starts_with('.')) continue;
      if (entry->is_regular_file(gone)) {
        listing.files.push_back(relative / name);
      } else if (entry->is_directory(gone) && !entry->is_symlink(gone) &&
                 !is_same(*entry, except)) {
        pending.push_back(relative / name);
      }
    }
    if (error) listing.unreadable.emplace_back(here, system_failure("read the folder", error));
  }
  std::ranges::sort(listing.files);
  return listing;
}

}  // namespace tafnt
