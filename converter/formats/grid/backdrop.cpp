// What lies behind a grid's glyphs. None of it is read back.
#include <algorithm>

#include "core/shapes.h"
#include "core/strings.h"
#include "draw/labels.h"
#include "draw/lettering.h"
#include "formats/grid/strip.h"
#include "shape/letters/art.h"

namespace tafnt::grid {
namespace {

class Backdrop {
 public:
  Backdrop(const Typeface& face, Layout layout)
      : face_(face),
        layout_(layout),
        picture_(layout.width(), layout.height(), {colors.begin(), colors.end()}) {
    const bool is_blank =
        std::ranges::all_of(face.glyphs, [](const Shape& glyph) { return ink_of(glyph).empty(); });
    baseline_ = std::clamp(is_blank ? face.height() - face.height() / 5 : baseline_of(face), 1,
                           layout.cell_height);
  }

  Picture draw() && {
    picture_.fill(0, 0, picture_.width(), picture_.height(), tone::frame);
    for (int slot = 0; slot < slot_count; ++slot) draw_cell(slot);
    draw_labels();
    draw_captions();
    return std::move(picture_);
  }

 private:
  void draw_cell(int slot) {
    const int left = layout_.x(slot);
    const int top = layout_.y(slot);
    picture_.fill(left, top, layout_.cell_width, layout_.cell_height, tone::cell);
    // The baseline is the dotted row on which the letters stand, which may be the gutter's.
    for (int x = 0; x < layout_.cell_width; x += 2) {
      picture_.row(top + baseline_)[left + x] =
          baseline_ < layout_.cell_height ? tone::hint : tone::cell;
    }
    if (slot == placeholder_slot || face_.glyphs[slot] || face_.codepage->is_hole(slot)) return;
    if (slot <= '~' || !face_.codepage->is_raw()) {
      draw_hint(face_.codepage->characters[slot], left, top);
    }
  }

  void draw_hint(char32_t character, int left, int top) {
    constexpr int least_side = 4;
    constexpr int margin = 2;
    const int width = layout_.cell_width - margin - 1;
    const int height = layout_.cell_height;
    if (std::min(width, height) < least_side) return;
    letters::Art art(lettering(character));
    if (art.empty()) return;
    const int zoom =
        std::max(std::min(baseline_ / (lettering_cap_height + 1), width / lettering_advance), 1);
    art = art.sized(std::min(art.width(), width / zoom), std::min(art.height(), height / zoom), {});
    const int y = std::clamp(baseline_ + zoom * art.top(), 0, height - zoom * art.height());
    left += margin;
    picture_.fill(left - 1, top, zoom * art.width() + 2, height, tone::cell);
    for (int row = 0; row < art.height(); ++row) {
      for (int column = 0; column < art.width(); ++column) {
        if (!art.ink(art.left() + column, art.top() + row)) continue;
        picture_.fill(left + zoom * column, top + y + zoom * row, zoom, zoom, tone::hint);
      }
    }
  }

  /// `top` is that of the capitals. What would pass the last row of cells is cut.
  void write(std::string_view text, int x, int top) {
    for (const char character : text) {
      for_each_pixel(lettering(character), [&](int across, int down, int /*shade*/) {
        const int y = top + lettering_cap_height + down;
        if (y < layout_.footer_top()) picture_.row(y)[x + across] = tone::paper;
      });
      x += lettering_advance;
    }
  }

  /// Where cells are smaller than labels, only some have one.
  void draw_labels() {
    const auto step = [](int pitch, int needed) {
      return pitch >= needed ? 1 : 2 * pitch >= needed ? 2 : 4;
    };
    for (int i = 0; i < Layout::columns; i += step(layout_.pitch_x(), lettering_advance + 1)) {
      write(column_label(i), layout_.x(i), 2);
    }
    for (int i = 0; i < Layout::columns; i += step(layout_.pitch_y(), lettering_cap_height + 1)) {
      const int top = layout_.y(i * Layout::columns);
      const int y =
          std::max(top + std::max(layout_.cell_height - lettering_cap_height, 0) / 2, below_corner);
      if (i != 0 || y + lettering_cap_height < top + layout_.pitch_y()) write(row_label(i), 2, y);
    }
  }

  void draw_captions() {
    const Shape corner =
        letters::Art(
            "#.#.###.###.### #.#.#...#...#.# ##..##..##..### #.#.#...#...#.. #.#.###.###.#..")
            .shape(0);
    if (layout_.pitch_y() > lettering_cap_height) {
      for_each_pixel(corner, [&](int x, int y, int /*shade*/) {
        picture_.row(corner_caption_top + y)[x] = tone::paper;
      });
    }
    const int left = layout_.x(placeholder_slot + 1);
    const auto room = static_cast<std::size_t>((layout_.width() - left) / lettering_advance);
    for (const std::string_view text :
         {face_.is_menu() ? "< Placeholder for missing letters   (top left block = settings)"
                          : "< Placeholder, never drawn   (top left block = settings)",
          "< Placeholder   (top left block = settings)", "< Placeholder (corner = settings)",
          "< Placeholder"}) {
      if (text.size() > room || layout_.pitch_y() <= lettering_cap_height) continue;
      return write(text, left,
                   layout_.y(placeholder_slot) +
                       std::max(layout_.cell_height - lettering_cap_height, 0) / 2);
    }
  }

  static constexpr int corner_caption_top = strip::y + strip::height + 1;
  static constexpr int below_corner = corner_caption_top + label_height + 1;

  const Typeface& face_;
  Layout layout_;
  Picture picture_;
  int baseline_ = 0;  ///< Rows from the top of a cell.
};

}  // namespace

Picture draw_backdrop(const Typeface& face, Layout layout) { return Backdrop(face, layout).draw(); }

}  // namespace tafnt::grid
