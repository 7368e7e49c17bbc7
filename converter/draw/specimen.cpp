// Pictures of a font itself, as opposed to text in it.
#include <algorithm>

#include "draw/labels.h"
#include "draw/painter.h"
#include "tafnt/metrics.h"

namespace tafnt {

Picture render_glyph(const Typeface& face, int slot, const Style& style) {
  const Painter painter(face, style);
  Picture picture = painter.new_picture(face.glyphs[slot].advance, face.height());
  painter.draw_cell(picture, slot, 0, 0);
  return std::move(picture).scaled(style.scale);
}

Picture render_thumbnail(const Typeface& face, int side, const Style& style) {
  constexpr int margin = 2;
  constexpr int lines_wanted = 5;
  const int scale = std::max(side / (lines_wanted * face.height() + 2 * margin), 1);
  side = std::max(side / scale, std::max(widths_of(face).max, face.height()) + 2 * margin);

  const Painter painter(face, style);
  Picture picture = painter.new_picture(side, side);
  int x = margin;
  int y = margin;
  const CodeSet letters = code_range('A', 'Z') | code_range('a', 'z');
  const CodeSet digits = code_range('0', '9');
  for (const CodeSet& group : {letters, digits, ~(letters | digits)}) {
    for (int code = 0; code < code_count; ++code) {
      const Shape& glyph = face.glyphs[code];
      if (!group[code] || !glyph) continue;
      if (x + glyph.advance + margin > side) {
        x = margin;
        y += face.height();
      }
      if (y + face.height() <= side) painter.draw_cell(picture, code, x, y);
      x += glyph.advance;
    }
  }
  return std::move(picture).scaled(scale);
}

Picture render_sheet(const Typeface& face, const Style& style) {
  constexpr int columns = 16;
  constexpr int gap = 3;
  constexpr int left = label_width("00") + 2 * gap;
  constexpr int top = label_height + 2 * gap;
  const int pitch_x = std::max(widths_of(face).max, label_width("0")) + gap;
  const int pitch_y = std::max(face.height(), label_height) + gap;

  const CodeSet codes = face.codes();
  std::vector<int> rows;
  for (int row = 0; row < code_count / columns; ++row) {
    if ((codes & code_range(row * columns, row * columns + columns - 1)).any()) {
      rows.push_back(row);
    }
  }

  // Index 0 is the page and 1 a label; 2 is a glyph's box, faintly tinted, and 3 its ink.
  const auto faded = [&](int alpha) {
    Color color = style.foreground;
    color.a = static_cast<std::uint8_t>(color.a * alpha / 255);
    return over(color, style.background);
  };
  const Painter painter(face, {style.background, faded(140), faded(28), faded(255)});
  Picture sheet =
      painter.new_picture(left + columns * pitch_x, top + static_cast<int>(rows.size()) * pitch_y);
  for (int column = 0; column < columns; ++column) {
    draw_label(sheet, column_label(column), left + column * pitch_x, gap);
  }
  int y = top;
  for (const int row : rows) {
    draw_label(sheet, row_label(row), gap, y + (pitch_y - gap - label_height) / 2);
    for (int column = 0; column < columns; ++column) {
      const Shape& glyph = face.glyphs[row * columns + column];
      sheet.fill(left + column * pitch_x, y, glyph.advance, face.height(), 2);
      painter.draw_cell(sheet, row * columns + column, left + column * pitch_x, y);
    }
    y += pitch_y;
  }
  return std::move(sheet).scaled(style.scale);
}

}  // namespace tafnt
