// Pictures of a font itself, as opposed to text in it.
#include <algorithm>

#include "draw/labels.h"
#include "tafnt/metrics.h"
#include "tafnt/render.h"

namespace tafnt {

Picture render_glyph(const Glyph& glyph, const Style& style) {
  Picture picture(glyph.width(), glyph.height(), style.palette());
  picture.stamp(glyph, 0, 0);
  return std::move(picture).scaled(style.scale);
}

Picture render_thumbnail(const Font& font, int side, const Style& style) {
  constexpr int margin = 2;
  constexpr int lines_wanted = 5;
  const int scale = std::max(side / (lines_wanted * font.height + 2 * margin), 1);
  side = std::max(side / scale, std::max(widths_of(font).max, font.height) + 2 * margin);

  Picture picture(side, side, style.palette());
  int x = margin;
  int y = margin;
  for (const CodeSet& group :
       {code_range('A', 'Z') | code_range('a', 'z'), code_range('0', '9'),
        ~(code_range('A', 'Z') | code_range('a', 'z') | code_range('0', '9'))}) {
    for (int code = 0; code < code_count; ++code) {
      const Glyph& glyph = font.glyphs[code];
      if (!group[code] || !glyph) continue;
      if (x + glyph.width() + margin > side) {
        x = margin;
        y += font.height;
      }
      if (y + font.height <= side) picture.stamp(glyph, x, y);
      x += glyph.width();
    }
  }
  return std::move(picture).scaled(scale);
}

Picture render_sheet(const Font& font, const Style& style) {
  constexpr int columns = 16;
  constexpr int gap = 3;
  constexpr int left = label_width("00") + 2 * gap;
  constexpr int top = label_height + 2 * gap;
  const int pitch_x = std::max(widths_of(font).max, label_width("0")) + gap;
  const int pitch_y = std::max(font.height, label_height) + gap;

  const CodeSet codes = font.codes();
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
  Picture sheet(left + columns * pitch_x, top + static_cast<int>(rows.size()) * pitch_y,
                {style.background, faded(140), faded(28), faded(255)});
  for (int column = 0; column < columns; ++column) {
    draw_label(sheet, column_label(column), left + column * pitch_x, gap);
  }
  int y = top;
  for (const int row : rows) {
    draw_label(sheet, row_label(row), gap, y + (pitch_y - gap - label_height) / 2);
    for (int column = 0; column < columns; ++column) {
      const Glyph& glyph = font.glyphs[row * columns + column];
      sheet.fill(left + column * pitch_x, y, glyph.width(), glyph.height(), 2);
      sheet.stamp(glyph, left + column * pitch_x, y);
    }
    y += pitch_y;
  }
  return std::move(sheet).scaled(style.scale);
}

}  // namespace tafnt
