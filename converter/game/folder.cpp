#include <algorithm>

#include "core/message.h"
#include "core/strings.h"
#include "io/paths.h"
#include "tafnt/game.h"

namespace tafnt {
namespace {

bool is_windows_device(std::string_view name) {
  std::string stem = fold_case(name.substr(0, name.find('.')));
  while (stem.ends_with(' ')) stem.pop_back();
  const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                    std::string_view("0123456789\xB9\xB2\xB3").find(stem[3]) != std::string::npos;
  return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
         stem == "conin$" || stem == "conout$";
}

/// Whether a name means itself, and nothing else, on Linux and on Windows.
bool is_plain_name(std::string_view name) {
  const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7F; };
  return !name.empty() && !name.ends_with('.') && !name.ends_with(' ') &&
         name.find_first_of("/\\:*?\"<>|") == std::string_view::npos &&
         std::ranges::none_of(name, is_control) && !is_windows_device(name);
}

bool is_plain_path(std::string_view names) {
  const std::size_t end = names.find('\0');
  return is_plain_name(names.substr(0, end)) &&
         (end == std::string_view::npos || is_plain_path(names.substr(end + 1)));
}

/// The game's order of search, or nothing for a file that it does not take for an archive.
std::optional<int> archive_rank(const Path& name) {
  if (fold_case(to_utf8(name)) == "rev31.gp3") return 0;
  const std::string extension = extension_of(name);
  if (extension == "ccx") return 1;
  if (extension == "ufo") return 2;
  if (extension == "hpi") return 3;
  return std::nullopt;
}

Report failure_in(const Path& file, const Error& error) {
  return {file, {Notice::Level::fault, error.place(), error.what()}};
}

}  // namespace

bool GameFolder::File::is_safe() const { return !entry || is_plain_path(entry->names); }

Bytes GameFolder::File::open(std::size_t limit) const {
  const std::uint64_t size = entry ? entry->size : size_of(source);
  if (size > limit) {
    throw Error(Error::Kind::refused, entry ? Place::byte(entry->offset) : Place{},
                fmt::format("its size of {} bytes passes the limit of {}", size, limit));
  }
  if (entry) return archive->unpack(*entry);
  const FileData data = read_file(source);
  return {data.bytes().begin(), data.bytes().end()};
}

GameFolder GameFolder::of_game(const Path& folder, const Path& except) {
  GameFolder game;
  const Listing listing = list_files(folder, except);
  for (const auto& [path, error] : listing.unreadable) {
    game.reports_.push_back(failure_in(path, error));
  }

  // Within a rank the game takes the system's order, which on NTFS is by name without case.
  std::multimap<std::pair<int, std::string>, Path> archives;
  for (const Path& file : listing.files) {
    std::string path;
    for (const Path& name : file) append_item(path, to_utf8(name), "/");
    game.add({path, folder / file});
    if (file.has_parent_path()) continue;
    if (const auto rank = archive_rank(file)) {
      archives.insert({{*rank, fold_case(path)}, folder / file});
    } else if (extension_of(file) == "gp3") {
      game.reports_.push_back({folder / file,
                               {Notice::Level::warning,
                                {},
                                "skipped: the only .gp3 that the game reads is rev31.gp3"}});
    }
  }
  for (const auto& [order, archive] : archives) game.add_archive(archive, true);
  return game;
}

GameFolder GameFolder::of_archive(const Path& archive) {
  GameFolder game;
  game.add_archive(archive, false);
  return game;
}

const GameFolder::File* GameFolder::find(std::string_view path) const {
  const auto found = files_.find(fold_case(path));
  return found == files_.end() ? nullptr : &found->second;
}

/// The first to claim a path keeps it, even if it then proves unreadable.
void GameFolder::add(File file) {
  std::string& path = file.path;
  const std::string key = fold_case(path);
  for (std::size_t end = key.find('/'); end != std::string::npos; end = key.find('/', end + 1)) {
    path.replace(0, end, folders_.try_emplace(key.substr(0, end), path, 0, end).first->second);
  }
  files_.try_emplace(key, std::move(file));
}

void GameFolder::add_archive(const Path& file, bool as_the_game) {
  try {
    const Archive& archive = *archives_.emplace_back(std::make_unique<Archive>(open_source(file)));
    if (!archive.has_trailer()) {
      reports_.push_back(
          {file,
           {Notice::Level::warning,
            {},
            "the game ignores this archive, which lacks the closing copyright line"}});
      if (as_the_game) return;
    }
    for (const Archive::Entry& entry : archive.entries()) {
      add({entry.label(), file, &archive, &entry});
    }
  } catch (const Error& error) {
    reports_.push_back(failure_in(file, error));
  }
}

}  // namespace tafnt
