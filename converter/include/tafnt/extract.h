// Finds the fonts in an archive or a game folder.
#pragma once

#include <string>
#include <vector>

#include "tafnt/game.h"

namespace tafnt {

/// The most fonts that one archive or game folder may hold.
inline constexpr std::size_t max_archive_fonts = 2000;
inline constexpr std::size_t max_archive_font_bytes = std::size_t{256} << 20;

struct FoundFont {
  std::string path;  ///< UTF-8, with slashes. It is relative and stays inside a folder anywhere.
  Path source;       ///< The archive or loose file.
  Bytes content;
};

/// One bad archive or entry does not hide the rest, so failures are returned beside the fonts.
struct FoundFonts {
  std::vector<FoundFont> fonts;  ///< Sorted by path.
  std::vector<Report> reports;
};

FoundFonts fonts_in_archive(const Path& archive);

/// For each path, the copy that the game would load. Nothing below `except` counts.
FoundFonts fonts_in_game(const Path& folder, const Path& except = {});

}  // namespace tafnt
