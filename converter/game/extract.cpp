#include "tafnt/extract.h"

#include <algorithm>

#include "core/message.h"
#include "core/strings.h"
#include "formats/table.h"
#include "game/fonts.h"

namespace tafnt {
namespace {

/// No glyph of a .fnt can end past byte 73,665, and the retail menu fonts have under 40 KiB.
constexpr std::size_t largest_font_file = std::size_t{128} << 10;
constexpr std::size_t largest_menu_font_file = std::size_t{1} << 20;

/// The format that the game would take a file for, if that is one for fonts.
const Format* font_format_of(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  const Format* format = dot == path.npos ? nullptr : format_named(path.substr(dot + 1));
  return format && format->is(Format::in_game) ? format : nullptr;
}

/// The content of a file that is a font, though most with its extension are pictures.
std::optional<Bytes> font_among_pictures(const GameFolder::File& file, const Format& format) {
  try {
    Bytes content = file.open(largest_menu_font_file);
    Notices unheard;
    format.read(content, {}, unheard);
    return content;
  } catch (const Error&) {
    if (fold_case(file.path).find("font") == std::string::npos) return std::nullopt;
    return file.open(largest_menu_font_file);  // By its name it is worth a message.
  }
}

/// A damaged font is kept, because its owner may want to salvage it.
void take_font(const GameFolder::File& file, const Format& format, FoundFonts& found) {
  std::optional<Bytes> known;
  if (format.is(Format::other_uses) && !(known = font_among_pictures(file, format))) return;
  if (!file.is_safe()) {
    throw Error(Error::Kind::refused,
                "not extracted: this name is unsafe, since it could lead out of the output "
                "folder or to a device");
  }
  Bytes content = known ? std::move(*known) : file.open(largest_font_file);
  try {
    Notices unheard;
    format.read(content, {}, unheard);
  } catch (const Error& error) {
    const bool foreign = error.kind() == Error::Kind::wrong_format;
    const std::string text =
        describe((foreign ? "skipped " : "") + file.path, error.place(), error.what());
    found.reports.push_back({file.source, {Notice::Level::warning, {}, text, error.remedy()}});
    if (foreign) return;
  }
  found.fonts.push_back({file.path, file.source, std::move(content)});
}

FoundFonts fonts_in(const GameFolder& game, const Path& input, std::string_view when_empty) {
  FoundFonts found{{}, game.reports()};
  const auto fail = [&](const Path& file, Place place, std::string text) {
    found.reports.push_back({file, {Notice::Level::fault, place, std::move(text)}});
  };
  std::size_t bytes = 0;
  for (const auto& [key, file] : game.files()) {
    const Format* format = font_format_of(key);
    if (!format) continue;
    if (found.fonts.size() + found.reports.size() >= max_archive_fonts ||
        bytes > max_archive_font_bytes) {
      fail(input, {},
           fmt::format("the fonts pass the limit of {}, or of {} bytes in all", max_archive_fonts,
                       max_archive_font_bytes));
      found.fonts.clear();
      break;
    }
    try {
      const std::size_t before = found.fonts.size();
      take_font(file, *format, found);
      if (found.fonts.size() > before) bytes += found.fonts.back().content.size();
    } catch (const Error& error) {
      fail(file.source, error.place(), (file.entry ? file.path + ": " : "") + error.what());
    }
  }
  if (found.fonts.empty() && std::ranges::none_of(found.reports, &Report::failed)) {
    fail(input, {}, std::string(when_empty));
  }
  std::ranges::sort(found.fonts, {}, &FoundFont::path);
  return found;
}

}  // namespace

FoundFonts fonts_in_archive(const Path& archive) {
  return fonts_in(GameFolder::of_archive(archive), archive, "this archive holds no fonts");
}

FoundFonts fonts_in_game(const Path& folder, const Path& except) {
  return fonts_in(GameFolder::of_game(folder, except), folder);
}

FoundFonts fonts_in(const GameFolder& game, const Path& folder) {
  return fonts_in(game, folder,
                  game.has_archives()
                      ? "the archives in this folder hold no fonts"
                      : "this folder holds no fonts and no archives; give the one that has "
                        "totala1.hpi");
}

}  // namespace tafnt
