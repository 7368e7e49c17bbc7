#include "files.h"

#include <fmt/core.h>

#include "formats/grid/layout.h"
#include "image.h"
#include "inspect/slips.h"
#include "io/paths.h"
#include "messages.h"
#include "tafnt/render.h"
#include "tafnt/save.h"

namespace tafnt::gimp {
namespace {

Path local_path(const char* path) {
  if (!path) throw Error(Error::Kind::system, "only local files can be used");
  return to_path(path);
}

FileType file_type(const Format& format) {
  // Scripts know the procedures for .fnt by their short names.
  const std::string stem =
      &format == &fnt_format() ? "file-tafnt" : fmt::format("file-tafnt-{}", format.extensions);
  return {format,
          std::string(format.extensions),
          stem + "-load",
          stem + "-load-thumb",
          stem + (GIMP_MAJOR_VERSION >= 3 ? "-export" : "-save"),
          fmt::format("Open a {} as a grid of glyphs", format.title),
          fmt::format("Preview a {}", format.title),
          fmt::format("Export a grid of glyphs as a {}", format.title)};
}

/// GIMP has asked before it replaces a file, but it knows of neither of these losses.
void refuse_losses(const Path& path, const Format& format, const Typeface& face) {
  if (const Path twin = format.is(Format::in_game) ? Spellings().of(path) : path; twin != path) {
    throw Error(Error::Kind::refused,
                fmt::format("not written: to the game this is the same name as {}; export to that",
                            to_utf8(twin.filename())));
  }
  if (format.is(Format::by_character) && size_of(path) != 0) {
    check_replacement(read_file(path).bytes(), extension_of(path),
                      {.format = format, .face = &face, .keeps_every_glyph = true});
  }
}

}  // namespace

const std::vector<FileType>& file_types() {
  static const std::vector<FileType> types = [] {
    std::vector<FileType> all;
    for (const Format& format : formats()) {
      if (format.is(Format::in_gimp)) all.push_back(file_type(format));
    }
    return all;
  }();
  return types;
}

Image open_font(const Format& format, const char* path) {
  Notices notices;
  const Typeface face = load_as(format, read_file(local_path(path)).bytes(), notices);
  tell(path, notices);
  return new_grid_image(face);
}

void export_font(const Format& format, Image image, const char* path) {
  const Path target = local_path(path);
  Notices notices;
  Typeface face = read_visible(image, notices).face;
  face.name = base_name(target);
  const Bytes content = save_font(face, format.extensions, notices);
  refuse_losses(target, format, face);
  write_file(target, content);
  tell(path, notices);
}

Thumbnail thumbnail_of(const Format& format, const char* path, int size) {
  Notices unheard;
  const Typeface face = load_as(format, read_file(local_path(path)).bytes(), unheard);
  const auto layout = grid::Layout::of(face, roomy_cell_width(face));
  return {new_picture_image(render_thumbnail(face, size), "Preview"), layout.width(),
          layout.height()};
}

}  // namespace tafnt::gimp
