#include "formats/grid/spill.h"

#include <algorithm>

#include "core/message.h"
#include "formats/grid/strip.h"

namespace tafnt::grid {
namespace {

bool is_in_margin(int x, int y, Layout layout) {
  const int caption_top = layout.y(placeholder_slot);
  return x < Layout::left - Layout::gutter || y < Layout::top - Layout::gutter ||
         (x >= layout.x(placeholder_slot + 1) && y >= caption_top);
}

/// The column or row of cells that paint at `at` came from. In a gutter that is the nearer one,
/// unless the stroke crosses the whole gutter and ends there.
template <typename KindAt>
int line_of(int at, int first, int pitch, int count, const KindAt& kind_at) {
  const int line = (at - first + pitch + 1) / pitch - 1;
  const bool is_first_of_gutter = (at - first + pitch) % pitch == pitch - Layout::gutter;
  const bool comes_from_next = is_first_of_gutter && line + 1 < count &&
                               kind_at(at - 1) != kind_at(at) && kind_at(at + 1) == kind_at(at);
  return std::clamp(line + comes_from_next, 0, count - 1);
}

std::optional<int> source_of(const Canvas& canvas, Layout layout, int x, int y) {
  if (is_in_margin(x, y, layout)) return std::nullopt;
  const int column = line_of(x, Layout::left, layout.pitch_x(), Layout::columns,
                             [&](int at) { return canvas.row(y)[at].kind(); });
  const int row =
      line_of(y, Layout::top, layout.pitch_y(), column == 0 ? Layout::rows : Layout::rows - 1,
              [&](int at) { return canvas.row(at)[x].kind(); });
  return row * Layout::columns + column;
}

}  // namespace

std::optional<Spill> find_spill(const Canvas& canvas, Layout layout) {
  for (int y = 0; y < layout.footer_top(); ++y) {
    const Pixel* const row = canvas.row(y);
    const int down = y - Layout::top;
    const bool in_cells = down >= 0 && down % layout.pitch_y() < layout.cell_height;
    int slot = in_cells ? down / layout.pitch_y() * Layout::columns : slot_count;
    const bool in_strip = y >= strip::y && y < strip::y + strip::height;
    for (int x = 0; x < canvas.width(); ++x) {
      if (in_strip && x == strip::x) x += strip::width;
      if (slot < slot_count && x == layout.x(slot)) {
        x += layout.cell_width;
        ++slot;
      }
      if (!row[x].is_paint()) continue;
      const bool is_label = row[x].kind() == Kind::paper && y > 0 && is_in_margin(x, y, layout);
      if (!is_label) return Spill{x, y, source_of(canvas, layout, x, y)};
    }
  }
  return std::nullopt;
}

Error refusal_of(const Spill& spill) {
  if (!spill.slot) {
    return {Error::Kind::damaged,
            fmt::format("there is paint in the margin or gutters, first at pixel ({}, {}); undo "
                        "the stroke, the fill or the change of colours that spread it",
                        spill.x, spill.y)};
  }
  return {Error::Kind::damaged,
          Place::cell(*spill.slot),
          fmt::format("there is paint in the gutter beside this cell, at pixel ({}, {})", spill.x,
                      spill.y),
          {Remedy::redraw}};
}

Mopped mop_up(const Canvas& canvas, Layout layout) {
  const auto overrun = [&](int slot, int y) {
    const Pixel* const last =
        canvas.row(layout.y(slot) + y) + layout.x(slot) + layout.cell_width - 1;
    int count = 0;
    while (count < Layout::gutter && last[count].is_paint() && last[count + 1].is_paint()) ++count;
    return std::min(count, max_extent - layout.cell_width);
  };
  Layout wider = layout;
  for (int slot = 0; slot < slot_count; ++slot) {
    for (int y = 0; y < layout.cell_height; ++y) {
      wider.cell_width = std::max(wider.cell_width, layout.cell_width + overrun(slot, y));
    }
  }
  std::vector<Color> pixels(static_cast<std::size_t>(wider.width()) * wider.height(),
                            canvas.color(0, 0));
  const Color blank = canvas.cell_color(layout);
  for (int slot = 0; slot < slot_count; ++slot) {
    for (int y = 0; y < layout.cell_height; ++y) {
      const int kept = layout.cell_width + overrun(slot, y);
      Color* const row =
          &pixels[static_cast<std::size_t>(wider.y(slot) + y) * wider.width() + wider.x(slot)];
      for (int x = 0; x < wider.cell_width; ++x) {
        row[x] = x < kept ? canvas.color(layout.x(slot) + x, layout.y(slot) + y) : blank;
      }
    }
  }
  return {wider, std::move(pixels)};
}

}  // namespace tafnt::grid
