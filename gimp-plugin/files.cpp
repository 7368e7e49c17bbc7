#include "files.h"

#include <algorithm>

#include "image.h"
#include "tafnt/file.h"
#include "tafnt/fnt.h"
#include "tafnt/render.h"

namespace tafnt::gimp {
namespace {

Path local_path(const char* path) {
  if (!path) throw Error(Error::Kind::system, "only local files can be used");
  return to_path(path);
}

std::string short_name(const char* path) { return path ? to_utf8(to_path(path).filename()) : ""; }

}  // namespace

Image open_font(const char* path) {
  Notices notices;
  const Font font = read_fnt(read_file(local_path(path)).bytes(), notices);
  tell(path, notices);
  return new_grid_image(font);
}

void export_font(Image image, const char* path) {
  Notices notices;
  write_file(local_path(path), write_fnt(read_visible(image, notices).font));
  tell(path, notices);
}

Thumbnail thumbnail_of(const char* path, int size) {
  Notices unheard;
  const Font font = read_fnt(read_file(local_path(path)).bytes(), unheard);
  const GridLayout layout = GridLayout::of(font);
  return {new_picture_image(render_thumbnail(font, size), "Preview"), layout.width(),
          layout.height()};
}

void tell(const char* path, const Notices& notices) {
  std::string text;
  for (const Notice& notice : notices) {
    if (notice.level == Notice::Level::note) continue;
    text += (text.empty() ? "" : "\n") + describe(short_name(path), notice.place, notice.text);
  }
  if (!text.empty()) gimp_message(text.c_str());
}

std::string explain(const char* path, const std::exception& error) {
  const auto* ours = dynamic_cast<const Error*>(&error);
  return describe(short_name(path), ours ? ours->place() : Place{}, error.what());
}

}  // namespace tafnt::gimp
