#include <algorithm>

#include "core/menu.h"
#include "core/message.h"
#include "core/shapes.h"
#include "draw/painter.h"
#include "formats/grid/strip.h"

namespace tafnt {
namespace grid {

Color color_of_shade(std::uint8_t shade) {
  Color color = palette_color(shade);
  int twins = 0;
  for (int index = 0; index < shade; ++index) twins += palette_color(index) == color;
  color.b ^= twins & 3;
  color.g ^= twins >> 2;
  return color;
}

Layout Layout::of(const Typeface& face, int cell_width) {
  return {cell_width, face.height(), strip::footer_size(face)};
}

std::optional<Layout> Layout::of_size(int width, int height) {
  const Layout layout{std::clamp((width - left) / columns - gutter, 1, max_extent),
                      std::clamp((height - top) / rows - gutter, 1, max_extent)};
  if (layout.width() != width || layout.height() != height) return std::nullopt;
  return layout;
}

namespace {

void require_room(const Typeface& face, int cell_width) {
  require_header(face.height(), face.y_offset);
  if (cell_width < 1 || cell_width > max_extent) {
    throw Error(Error::Kind::refused, fmt::format("a cell is 1 to {} pixels wide", max_extent));
  }
  SlotSet too_wide;
  for (int slot = 0; slot < slot_count; ++slot) {
    too_wide[slot] = face.glyphs[slot].advance > cell_width;
  }
  if (too_wide.any()) {
    throw Error(Error::Kind::refused, fmt::format("cells {} pixels wide would cut {}", cell_width,
                                                  slot_list(too_wide, *face.codepage)));
  }
}

void draw_ink_cells(Picture& picture, Layout layout, const Font& font) {
  for (int slot = 0; slot < slot_count; ++slot) {
    const Glyph& glyph = font.glyphs[slot];
    picture.fill(layout.x(slot), layout.y(slot), glyph.width(), glyph.height(), tone::paper);
    picture.stamp(glyph, layout.x(slot), layout.y(slot), tone::ink);
  }
}

Picture with_menu_cells(const Picture& backdrop, Layout layout, const Typeface& face) {
  std::vector<Color> palette = backdrop.palette();
  palette.push_back(clear_color);
  const Painter painter(face, palette, color_of_shade);
  Picture picture = painter.new_picture(backdrop.width(), backdrop.height());
  std::ranges::copy(backdrop.pixels(), picture.row(0));
  for (int slot = 0; slot < slot_count; ++slot) {
    const Shape& glyph = face.glyphs[slot];
    const Shift shift = shift_from_cell(glyph, face);
    if (!cell_of(glyph, face).holds(ink_of(glyph).moved(-shift.x, -shift.y))) {
      throw Error(Error::Kind::refused,
                  fmt::format("glyph {} is larger than any cell of this font", slot_name(slot)));
    }
    require_range("a glyph's distance from its cell",
                  std::max(std::abs(shift.x), std::abs(shift.y)), 0, INT16_MAX);
    picture.fill(layout.x(slot), layout.y(slot), glyph.advance, face.height(), tone::clear);
    painter.draw_cell(picture, slot, layout.x(slot), layout.y(slot));
  }
  return picture;
}

}  // namespace
}  // namespace grid

int roomy_cell_width(const Typeface& face) {
  constexpr int spare = 4;
  const int widest = std::ranges::max_element(face.glyphs, {}, &Shape::advance)->advance;
  return std::min(std::max(widest, face.height()) + spare, max_extent);
}

Picture draw_grid(const Typeface& face, int cell_width) {
  grid::require_room(face, cell_width);
  const auto layout = grid::Layout::of(face, cell_width);
  Picture picture = grid::draw_backdrop(face, layout);
  grid::strip::draw(picture, face, layout);
  if (face.is_menu()) return grid::with_menu_cells(picture, layout, face);
  grid::draw_ink_cells(picture, layout, cells_of(face));
  return picture;
}

}  // namespace tafnt
