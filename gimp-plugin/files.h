// Opening and exporting fonts, in each format of the table that is meant for GIMP.
#pragma once

#include <string>
#include <vector>

#include "api.h"
#include "formats/table.h"

namespace tafnt::gimp {

inline constexpr const char* authors = "The tafnt authors";
inline constexpr const char* year = "2027";

/// What a shell registers for a format. That is no magic number: with one, GIMP would try other
/// formats' first, and PCX or BMP would take some fonts.
struct FileType {
  const Format& format;
  std::string extension;
  std::string load_name;
  std::string thumbnail_name;
  std::string export_name;
  std::string load_blurb;
  std::string thumbnail_blurb;
  std::string export_blurb;
};

const std::vector<FileType>& file_types();

// Paths are as GLib has them. These throw Error.

Image open_font(const Format& format, const char* path);
void export_font(const Format& format, Image image, const char* path);

struct Thumbnail {
  Image image = none;
  int full_width = 0;
  int full_height = 0;
};

Thumbnail thumbnail_of(const Format& format, const char* path, int size);

}  // namespace tafnt::gimp
