#include "io/paths.h"

#include <algorithm>
#include <set>

#include "core/strings.h"
#include "io/fail.h"

namespace tafnt {
namespace {

/// Whether to enter a link to a folder, which lies in `here`.
bool follows(const Path& here, const Path& name, std::set<Path>& followed) {
  std::error_code error;
  const Path from = canonical(here, error);
  const Path to = canonical(here / name, error);
  const bool leads_up = std::ranges::mismatch(to, from).in1 == to.end();
  return !error && !leads_up && followed.insert(from / name).second;
}

}  // namespace

Path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_utf8(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string extension_of(const Path& path) {
  const std::string dotted = to_utf8(path.extension());
  return dotted.empty() ? dotted : fold_case(dotted.substr(1));
}

std::string base_name(const Path& path) {
  return to_utf8(extension_of(path) == "gz" ? path.stem().stem() : path.stem());
}

std::string folder_name(const Path& path) {
  std::error_code ignored;
  return to_utf8(absolute(path, ignored).lexically_normal().parent_path().filename());
}

void make_folder(const Path& path) {
  std::error_code error;
  if (!path.empty()) create_directories(path, error);
  if (error) fail_to("make the folder", error);
}

void remove_file(const Path& path) {
  std::error_code error;
  remove(path, error);
  if (error) fail_to("remove", error);
}

bool is_present(const Path& path) {
  std::error_code absent;
  return exists(path, absent);
}

bool is_folder(const Path& path) {
  std::error_code absent;
  return is_directory(path, absent);
}

bool is_stream(const Path& path) {
  std::error_code absent;
  return is_other(path, absent);
}

std::uint64_t size_of(const Path& path) {
  std::error_code irregular;
  const std::uintmax_t size = file_size(path, irregular);
  return irregular ? 0 : size;
}

bool is_same(const Path& first, const Path& second) {
  std::error_code absent;
  return equivalent(first, second, absent);
}

bool is_inside(const Path& path, const Path& folder) {
  std::error_code unknown;
  Path place = weakly_canonical(absolute(path, unknown), unknown);
  for (; place.has_relative_path(); place = place.parent_path()) {
    if (is_same(place.parent_path(), folder)) return true;
  }
  return false;
}

Listing list_files(const Path& folder, const Path& except) {
  Listing listing;
  std::set<Path> followed;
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
      } else if (entry->is_directory(gone) && !is_same(*entry, except) &&
                 (!entry->is_symlink(gone) || follows(here, name, followed))) {
        pending.push_back(relative / name);
      }
    }
    if (error) listing.unreadable.emplace_back(here, system_failure("read the folder", error));
  }
  std::ranges::sort(listing.files);
  return listing;
}

Path Spellings::of(const Path& path) {
  if (!path.has_filename() || is_present(path)) return path;
  const Path folder = of(path.parent_path());
  const Path name = path.filename();
  if (is_present(folder / name)) return folder / name;

  const auto [names, is_new] = folders_.try_emplace(folder);
  std::error_code error;
  if (is_new) {
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error);
         !error && entry != end(entry); entry.increment(error)) {
      const Path found = entry->path().filename();
      Path& known = names->second[fold_case(to_utf8(found))];
      if (known.empty() || found < known) known = found;
    }
  }
  Path twin = folder / names->second.try_emplace(fold_case(to_utf8(name)), name).first->second;
  if (twin == path) return path;  // With the user's own separators.
  return twin;
}

}  // namespace tafnt
