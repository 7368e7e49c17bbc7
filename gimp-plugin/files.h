// Opening and exporting .fnt files.
#pragma once

#include "api.h"

namespace tafnt::gimp {

// No magic number is registered: with one, GIMP would try other formats' first, and PCX or BMP
// would take some fonts.
inline constexpr const char* file_extension = "fnt";
inline constexpr const char* mime_type = "font/x-total-annihilation";
inline constexpr const char* format_name = "Total Annihilation font";
inline constexpr const char* load_name = "file-tafnt-load";
inline constexpr const char* thumbnail_name = "file-tafnt-load-thumb";
inline constexpr const char* load_blurb = "Open a Total Annihilation font as a grid of glyphs";
inline constexpr const char* thumbnail_blurb = "Preview a Total Annihilation font";
inline constexpr const char* export_blurb = "Export a grid of glyphs as a Total Annihilation font";
inline constexpr const char* authors = "The tafnt authors";
inline constexpr const char* year = "2027";

// Paths are as GLib has them. These throw Error.

Image open_font(const char* path);
void export_font(Image image, const char* path);

struct Thumbnail {
  Image image = none;
  int full_width = 0;
  int full_height = 0;
};

Thumbnail thumbnail_of(const char* path, int size);

}  // namespace tafnt::gimp
