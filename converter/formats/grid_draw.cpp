#include <algorithm>

#include "draw/labels.h"
#include "formats/grid_strip.h"
#include "model/message.h"
#include "tafnt/grid.h"

namespace tafnt {
namespace {

/// By tone. The two blues are far from both black and white, also once they are made grey.
constexpr std::array<Color, 4> grid_colors{
    {{255, 255, 255}, {0, 0, 0}, {130, 160, 215}, {96, 128, 192}}};

static_assert((tone::frame ^ 1) == tone::cell, "a label on the frame takes the cells' colour");

}  // namespace

GridLayout GridLayout::of(const Font& font) {
  constexpr int spare = 4;
  int widest = font.height;
  for (const Glyph& glyph : font.glyphs) widest = std::max(widest, glyph.width());
  return {std::min(widest + spare, max_extent), font.height};
}

std::optional<GridLayout> GridLayout::of_size(int width, int height) {
  const GridLayout layout{std::clamp((width - left) / columns - gutter, 1, max_extent),
                          std::clamp((height - top) / rows - gutter, 1, max_extent)};
  if (layout.width() != width || layout.height() != height) return std::nullopt;
  return layout;
}

Picture draw_backdrop(GridLayout layout) {
  Picture picture(layout.width(), layout.height(), {grid_colors.begin(), grid_colors.end()});
  picture.fill(0, 0, picture.width(), picture.height(), tone::frame);
  for (int slot = 0; slot < slot_count; ++slot) {
    picture.fill(layout.x(slot), layout.y(slot), layout.cell_width, layout.cell_height, tone::cell);
  }

  // Where cells are smaller than labels, only every second has one.
  const auto step = [](int pitch, int needed) { return pitch >= needed ? 1 : 2; };
  for (int i = 0; i < GridLayout::columns; i += step(layout.pitch_x(), label_width("0") + 1)) {
    draw_label(picture, column_label(i), layout.x(i), GridLayout::top - label_height - 3);
  }
  for (int i = 0; i < GridLayout::columns; i += step(layout.pitch_y(), label_height + 1)) {
    const int y =
        layout.y(i * GridLayout::columns) + std::max(layout.cell_height - label_height, 0) / 2;
    draw_label(picture, row_label(i), GridLayout::left - label_width("00") - 3, y);
  }
  return picture;
}

Picture draw_grid(const Font& font, int cell_width) {
  validate(font);
  if (cell_width < 1 || cell_width > max_extent) {
    throw Error(Error::Kind::refused, fmt::format("a cell is 1 to {} pixels wide", max_extent));
  }
  SlotSet too_wide;
  for (int slot = 0; slot < slot_count; ++slot) {
    too_wide[slot] = font.glyphs[slot].width() > cell_width;
  }
  if (too_wide.any()) {
    throw Error(Error::Kind::refused,
                fmt::format("cells {} pixels wide would cut {}", cell_width, slot_list(too_wide)));
  }

  const GridLayout layout{cell_width, font.height};
  Picture picture = draw_backdrop(layout);
  strip::draw(picture, font, layout);
  for (int slot = 0; slot < slot_count; ++slot) {
    const Glyph& glyph = font.glyphs[slot];
    picture.fill(layout.x(slot), layout.y(slot), glyph.width(), glyph.height(), tone::paper);
    picture.stamp(glyph, layout.x(slot), layout.y(slot), tone::ink);
  }
  return picture;
}

}  // namespace tafnt
