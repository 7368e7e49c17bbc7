#include "formats/grid/read.h"

#include <algorithm>

#include "core/message.h"
#include "core/strings.h"
#include "formats/grid/cells.h"
#include "formats/grid/spill.h"
#include "formats/grid/strip.h"

namespace tafnt {
namespace grid {
namespace {

[[noreturn]] void refuse_picture(const Canvas& canvas) {
  const std::size_t area = static_cast<std::size_t>(canvas.width()) * canvas.height();
  if (canvas.count_bare() * 20 < area) {
    throw Error(Error::Kind::wrong_format,
                "this picture is not a font grid; start from a font that was opened in GIMP or "
                "converted to .png",
                {Remedy::cut_sheet});
  }
  throw Error(Error::Kind::damaged,
              fmt::format("no font grid fits these {} x {} pixels: the picture was cropped or "
                          "scaled, or is not a grid; undo the change. A grid may be enlarged by a "
                          "whole factor, with interpolation set to None",
                          canvas.width(), canvas.height()));
}

/// Without the strip, the picture's size still gives the layout.
Grid read_without_strip(const Canvas& canvas, Notices& notices, OnDamage on_damage) {
  if (canvas.has(clear_color) && canvas.color(0, 0) == colors[tone::frame]) {
    throw Error(Error::Kind::damaged,
                "the header strip in the top left corner of this menu font is damaged or moved; "
                "undo that, or copy the corner from a new grid of the font");
  }
  const auto layout = Layout::of_size(canvas.width(), canvas.height());
  if (!layout || find_spill(canvas, *layout)) refuse_picture(canvas);

  Font font;
  font.height = layout->cell_height;
  if (canvas.has_paint(*layout)) {
    read_ink_cells(canvas, *layout, font, OnDamage::salvage, notices);
  }
  if (font.codes().none()) {
    throw Error(Error::Kind::damaged,
                "the font is empty: no glyphs and no header strip can be seen; show the Glyphs "
                "layer, at full opacity");
  }
  if (on_damage == OnDamage::refuse) {
    throw Error(Error::Kind::damaged,
                "the header strip in the top left corner is damaged, but the glyphs are intact",
                {Remedy::new_strip});
  }
  Grid grid{std::move(font), layout->cell_width};
  const Frame frame = frame_of(grid.face);
  grid.face.y_offset = std::clamp(frame.baseline - frame.cap_height, 0, max_y_offset);
  notices.fault(
      "the header strip is damaged, so the y offset, first code and code page "
      "that it held are lost");
  return grid;
}

Grid read_cells(const Canvas& canvas, strip::Header& header, Notices& notices, OnDamage on_damage) {
  Layout layout = header.layout;
  std::optional<Mopped> mopped;
  std::optional<Canvas> clean;
  if (const auto spill = find_spill(canvas, layout)) {
    if (on_damage == OnDamage::refuse || !spill->slot) throw refusal_of(*spill);
    notices.fault(
        "there is paint in the gutters; what runs on from a cell's right side is kept, and the "
        "rest is left out",
        Place::cell(*spill->slot));
    layout = mopped.emplace(mop_up(canvas, layout)).layout;
    clean.emplace(ColorView{layout.width(), layout.height(), mopped->pixels.data()});
  }
  if (header.menu_height != 0) {
    Typeface face = strip::read_footer(canvas, header);
    read_menu_cells(clean ? *clean : canvas, layout, face);
    return {std::move(face), layout.cell_width};
  }
  read_ink_cells(clean ? *clean : canvas, layout, header.font, on_damage, notices);
  return {std::move(header.font), layout.cell_width};
}

Grid read_at_own_size(const Raster& pixels, Notices& notices, OnDamage on_damage) {
  const Canvas canvas(pixels);
  std::optional<strip::Header> header = strip::read(canvas, notices);
  if (!header) return read_without_strip(canvas, notices, on_damage);

  const Layout layout = header->layout;
  if (layout.width() != canvas.width() || layout.height() != canvas.height()) {
    throw Error(Error::Kind::damaged,
                fmt::format("the grid was cropped or resized: it is {} x {} pixels and must be {} "
                            "x {}; undo the change, or set the canvas back to that size",
                            canvas.width(), canvas.height(), layout.width(), layout.height()));
  }
  try {
    return read_cells(canvas, *header, notices, on_damage);
  } catch (const Error& error) {
    const Place place = error.place();
    if (place.unit != Place::Unit::cell || place.value >= code_count) throw;
    const std::string name = character_name(header->font.codepage->characters[place.value]);
    throw Error(error.kind(), place, fmt::format("{}; the cell is that of {}", error.what(), name),
                error.remedy());
  }
}

/// The side of the frame's corner above and left of the strip, if the picture is made of such
/// squares. Smooth scaling leaves no even ones in the strip, where nobody paints.
int enlargement_of(const Raster& pixels) {
  constexpr int across = strip::x + strip::width + 1;
  constexpr int down = strip::y + strip::height + 1;
  const int most = std::min(pixels.width() / across, pixels.height() / down);
  int factor = 1;
  while (factor < most && pixels.at(factor, factor) == pixels.at(0, 0)) ++factor;
  if (factor >= most || pixels.width() % factor != 0 || pixels.height() % factor != 0) return 1;
  for (int y = 0; y < down * factor; ++y) {
    for (int x = 0; x < across * factor; ++x) {
      if (pixels.at(x, y) != pixels.at(x - x % factor, y - y % factor)) return 1;
    }
  }
  return factor;
}

}  // namespace

Grid read_raster(const Raster& pixels, Notices& notices, OnDamage on_damage) {
  const int factor = enlargement_of(pixels);
  if (factor == 1) return read_at_own_size(pixels, notices, on_damage);
  const int width = pixels.width() / factor;
  const int height = pixels.height() / factor;
  const std::vector<Color> small = shrunk(pixels, factor, width, height);
  try {
    return read_at_own_size(ColorView{width, height, small.data()}, notices, on_damage);
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::wrong_format) throw;
    throw Error(error.kind(), error.place(),
                fmt::format("{} (pixels here are squares of {})", error.what(), factor),
                error.remedy());
  }
}

}  // namespace grid

Grid read_grid(ColorView pixels, Notices& notices, OnDamage on_damage) {
  return grid::read_raster(pixels, notices, on_damage);
}

}  // namespace tafnt
