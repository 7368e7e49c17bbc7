#include "formats/grid/format.h"
#include "formats/grid/layout.h"
#include "formats/grid/read.h"
#include "tafnt/png.h"

namespace tafnt::grid {

bool sniff(ByteView file) { return is_png(file); }

Typeface read(ByteView file, const Request& request, Notices& notices) {
  return read_raster(read_png_raster(file, max_side).raster, notices, request.on_damage).face;
}

Bytes write(const Typeface& face, Notices& /*notices*/) {
  return write_png(draw_grid(face, roomy_cell_width(face)));
}

}  // namespace tafnt::grid
