#include "formats/grid/format.h"
#include "formats/grid/layout.h"
#include "tafnt/png.h"

namespace tafnt::grid {

bool sniff(ByteView file) { return is_png(file); }

Typeface read(ByteView file, const Request& request, Notices& notices) {
  return read_grid(read_png(file, max_side).view, notices, request.on_damage).face;
}

Bytes write(const Typeface& face, Notices& /*notices*/) {
  return write_png(draw_grid(face, roomy_cell_width(face)));
}

}  // namespace tafnt::grid
