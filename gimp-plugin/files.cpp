#include "files.h"

#include "image.h"
#include "messages.h"
#include "tafnt/file.h"
#include "tafnt/fnt.h"
#include "tafnt/render.h"

namespace tafnt::gimp {
namespace {

Path local_path(const char* path) {
  if (!path) throw Error(Error::Kind::system, "only local files can be used");
  return to_path(path);
}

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

}  // namespace tafnt::gimp
