#include "tafnt/render.h"

#include <algorithm>
#include <set>

#include "draw/labels.h"
#include "model/message.h"
#include "tafnt/metrics.h"
#include "tafnt/unicode.h"

namespace tafnt {
namespace {

constexpr int shadow_x = 1;
constexpr int shadow_y = 3;

/// Turns lines into the font's bytes, and remembers what will not be drawn.
class TextEncoder {
 public:
  explicit TextEncoder(const Font& font) : font_(font) {}

  std::string encode(std::string_view line) {
    const std::size_t end = line.find_first_of(std::string_view("\n\0", 2));
    ended_early_ |= end != std::string_view::npos && end + 1 < line.size();
    line = line.substr(0, end);

    std::string bytes;
    while (!line.empty()) {
      const std::u32string piece = take_utf8(line);
      if (piece.empty()) throw Error(Error::Kind::bad_value, "the text is not valid UTF-8");
      for (const char32_t character : piece) {
        const auto code = font_.codepage->encode(character);
        if (code && font_.glyphs[*code]) {
          bytes += static_cast<char>(*code);
        } else {
          (code ? not_in_font_ : not_in_page_).insert(character);
        }
      }
    }
    return bytes;
  }

  void report(Notices& notices) const {
    report(fmt::format("code page {}", font_.codepage->name), not_in_page_, notices);
    report("the font", not_in_font_, notices);
    if (ended_early_) {
      notices.push_back(
          {Notice::Level::warning, {}, "the game draws nothing after a line feed or NUL"});
    }
  }

 private:
  static void report(std::string_view owner, const std::set<char32_t>& lacking, Notices& notices) {
    if (lacking.empty()) return;
    std::string names;
    for (const char32_t each : lacking) names += (names.empty() ? "" : ", ") + character_name(each);
    notices.push_back({Notice::Level::warning,
                       {},
                       fmt::format("not drawn, because {} lacks them: {}", owner, names)});
  }

  const Font& font_;
  std::set<char32_t> not_in_page_;
  std::set<char32_t> not_in_font_;
  bool ended_early_ = false;
};

std::vector<Color> two_colors(const Style& style) {
  return {style.background, over(style.foreground, style.background)};
}

}  // namespace

Picture render_text(const Font& font, const std::vector<std::string>& lines, Notices& notices,
                    const TextStyle& style) {
  TextEncoder encoder(font);
  std::vector<std::string> texts;
  std::int64_t width = 0;
  for (const std::string& line : lines) {
    texts.emplace_back(visible_text(font, encoder.encode(line), style.max_width));
    width = std::max(width, text_width(font, texts.back()));
  }
  encoder.report(notices);
  if (width == 0) throw Error(Error::Kind::refused, "the game would draw nothing of this text");

  std::int64_t height = font.height * static_cast<std::int64_t>(texts.size());
  std::vector<Color> palette = two_colors(style);
  if (style.shadow) {
    width += shadow_x;
    height += shadow_y;
    palette.push_back(over(*style.shadow, style.background));
    palette.push_back(over(style.foreground, palette.back()));
  }
  Picture picture(width, height, std::move(palette));
  int y = 0;
  for (const std::string& text : texts) {
    if (style.shadow) draw_text(picture, font, text, shadow_x, y + shadow_y, 2);
    draw_text(picture, font, text, 0, y);
    y += font.height;
  }
  return std::move(picture).scaled(style.scale);
}

Picture render_glyph(const Glyph& glyph, const Style& style) {
  Picture picture(glyph.width(), glyph.height(), two_colors(style));
  picture.stamp(glyph, 0, 0);
  return std::move(picture).scaled(style.scale);
}

Picture render_thumbnail(const Font& font, int side, const Style& style) {
  constexpr int margin = 2;
  constexpr int lines_wanted = 5;
  const int scale = std::max(side / (lines_wanted * font.height + 2 * margin), 1);
  side = std::max(side / scale, std::max(widths_of(font).max, font.height) + 2 * margin);

  Picture picture(side, side, two_colors(style));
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

  std::vector<int> rows;
  for (int row = 0; row < code_count / columns; ++row) {
    if ((font.codes() & code_range(row * columns, row * columns + columns - 1)).any()) {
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
