#include "tafnt/extract.h"

#include <algorithm>
#include <map>

#include "model/message.h"
#include "tafnt/fnt.h"
#include "tafnt/hpi.h"
#include "tafnt/unicode.h"

namespace tafnt {
namespace {

/// No glyph of a TA font can end past byte 73,665.
constexpr std::size_t largest_font_file = std::size_t{128} << 10;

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

/// Gathers fonts. The first to claim a path keeps it, even if it then proves unreadable.
class Collector {
 public:
  void add_loose(const Path& folder, const Path& relative) {
    const Path file = folder / relative;
    std::string path;
    for (const Path& name : relative) path += (path.empty() ? "" : "/") + to_utf8(name);
    attempt(file, {}, [&] {
      if (!claim(path)) return;
      const FileData data = read_file(file);
      add(path, file, {data.bytes().begin(), data.bytes().end()});
    });
  }

  void add_archive(const Path& file, bool as_the_game) {
    attempt(file, {}, [&] {
      const Archive archive(open_source(file));
      if (!archive.has_trailer()) {
        warn(file, "the game ignores this archive, which lacks the closing copyright line");
        if (as_the_game) return;
      }
      const auto is_font = [](const Archive::Entry& entry) {
        return fold_case(entry.names).ends_with(".fnt");
      };
      if (static_cast<std::size_t>(std::ranges::count_if(archive.entries(), is_font)) >
          max_archive_fonts) {
        throw Error(Error::Kind::refused,
                    fmt::format("the number of fonts passes the limit of {}", max_archive_fonts));
      }
      for (const Archive::Entry& entry : archive.entries()) {
        if (is_font(entry)) {
          attempt(file, entry.label() + ": ", [&] { add_entry(file, archive, entry); });
        }
      }
    });
  }

  void warn(const Path& file, std::string text) {
    found_.reports.push_back({file, {Notice::Level::warning, {}, std::move(text)}});
  }

  void fail(const Path& file, const std::string& prefix, const Error& error) {
    found_.reports.push_back({file, {Notice::Level::fault, error.place(), prefix + error.what()}});
  }

  template <typename Step>
  void attempt(const Path& file, const std::string& prefix, const Step& step) {
    try {
      step();
    } catch (const Error& error) {
      fail(file, prefix, error);
    }
  }

  FoundFonts finish(const Path& input, std::string_view when_empty) && {
    if (found_.fonts.empty() && std::ranges::none_of(found_.reports, &FoundFonts::Report::failed)) {
      found_.reports.push_back({input, {Notice::Level::fault, {}, std::string(when_empty)}});
    }
    std::ranges::sort(found_.fonts, {}, &FoundFont::path);
    return std::move(found_);
  }

 private:
  /// Also respells the folders of `path` as they were first met, so that Fonts and fonts are one.
  bool claim(std::string& path) {
    for (std::size_t end = path.find('/'); end != std::string::npos;
         end = path.find('/', end + 1)) {
      const std::string folder = path.substr(0, end + 1);
      path.replace(0, folder.size(),
                   spellings_.try_emplace(fold_case(folder), folder).first->second);
    }
    return spellings_.try_emplace(fold_case(path), path).second;
  }

  void add_entry(const Path& file, const Archive& archive, const Archive::Entry& entry) {
    if (!is_plain_path(entry.names)) {
      throw Error(Error::Kind::refused,
                  "not extracted: this name is unsafe, since it could lead out of the output "
                  "folder or to a device");
    }
    std::string path = entry.label();
    if (!claim(path)) return;
    if (entry.size > largest_font_file) {
      throw Error(Error::Kind::damaged, Place::byte(entry.offset),
                  fmt::format("its size of {} bytes is out of range for a TA font", entry.size));
    }
    add(path, file, archive.unpack(entry));
  }

  /// A damaged font is kept, because its owner may want to salvage it.
  void add(const std::string& path, const Path& source, Bytes content) {
    try {
      Notices unheard;
      read_fnt(content, unheard);
    } catch (const Error& error) {
      const bool foreign = error.kind() == Error::Kind::wrong_format;
      warn(source, describe((foreign ? "skipped " : "") + path, error.place(), error.what()));
      if (foreign) return;
    }
    found_.fonts.push_back({path, source, std::move(content)});
  }

  FoundFonts found_;
  std::map<std::string, std::string> spellings_;
};

}  // namespace

FoundFonts fonts_in_archive(const Path& archive) {
  Collector collector;
  collector.add_archive(archive, false);
  return std::move(collector).finish(archive, "this archive holds no fonts");
}

FoundFonts fonts_in_game(const Path& folder, const Path& except) {
  Collector collector;
  const Listing listing = list_files(folder, except);
  for (const auto& [path, error] : listing.unreadable) collector.fail(path, {}, error);

  // Within a rank the game takes the system's order, which on NTFS is by name without case.
  std::multimap<std::pair<int, std::string>, Path> archives;
  for (const Path& file : listing.files) {
    if (extension_of(file) == "fnt") collector.add_loose(folder, file);
    if (file.has_parent_path()) continue;
    if (const auto rank = archive_rank(file)) {
      archives.insert({{*rank, fold_case(to_utf8(file))}, folder / file});
    } else if (extension_of(file) == "gp3") {
      collector.warn(folder / file, "skipped: the only .gp3 that the game reads is rev31.gp3");
    }
  }
  for (const auto& [order, archive] : archives) collector.add_archive(archive, true);
  return std::move(collector).finish(
      folder, archives.empty()
                  ? "this folder holds no fonts and no archives; give the one that has totala1.hpi"
                  : "the archives in this folder hold no fonts");
}

}  // namespace tafnt
