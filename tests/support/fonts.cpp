#include "support/fonts.h"

#include <fmt/core.h>

#include <algorithm>

namespace tafnt {

void PrintTo(const Glyph& glyph, std::ostream* out) { *out << '"' << test::art(glyph) << '"'; }

void PrintTo(const Font& font, std::ostream* out) {
  *out << fmt::format("height {}, y offset {}, first code {}, reserved {}, {}, codes {}",
                      font.height, font.y_offset, font.first_code, font.reserved,
                      font.codepage->name, format_codes(font.codes()));
}

namespace test {
namespace {

Glyph random_glyph(std::mt19937& random, int width, int height) {
  Bytes bits(Glyph::byte_count(width, height));
  if (random() % 10 != 0) {
    for (std::uint8_t& byte : bits) byte = static_cast<std::uint8_t>(random());
  }
  Glyph result;
  result.assign(width, height, bits);
  return result;
}

template <typename Pixel>
std::string draw_rows(int width, int height, const Pixel& pixel) {
  std::string rows;
  for (int y = 0; y < height; ++y) {
    if (y > 0) rows += ' ';
    for (int x = 0; x < width; ++x) rows += ".#234o+"[pixel(x, y)];
  }
  return rows;
}

}  // namespace

Glyph glyph(std::string_view rows) {
  const int width = static_cast<int>(std::min(rows.find(' '), rows.size()));
  Glyph result(width, static_cast<int>(rows.size() + 1) / (width + 1));
  for (int i = 0; i < static_cast<int>(rows.size()); ++i) {
    if (rows[i] == '#') result.set_ink(i % (width + 1), i / (width + 1));
  }
  return result;
}

std::string art(const Bitmap& glyph) {
  return draw_rows(glyph.width(), glyph.height(),
                   [&](int x, int y) { return glyph.ink(x, y) ? 1 : 0; });
}

std::string shades(const Shape& glyph) {
  const int width = glyph.mask.width();
  return draw_rows(width, glyph.mask.height(), [&](int x, int y) {
    const int shade = glyph.shades[y * width + x];
    return !glyph.mask.ink(x, y) ? 0 : shade == 66 ? 1 : shade == 93 ? 5 : 6;
  });
}

std::string art(const Picture& picture) {
  return draw_rows(picture.width(), picture.height(),
                   [&](int x, int y) { return picture.row(y)[x]; });
}

Font font_of(const std::vector<std::pair<int, std::string_view>>& glyphs) {
  Font font;
  for (const auto& [slot, rows] : glyphs) {
    font.glyphs[slot] = glyph(rows);
    font.height = font.glyphs[slot].height();
  }
  return font;
}

Bytes saved(Typeface face, std::string_view format, std::string_view name) {
  Notices unheard;
  face.name = name;
  return save_font(face, format, unheard);
}

Font random_font(std::mt19937& random) {
  // The standard's distributions differ between libraries; the engine does not.
  const auto below = [&](int end) { return static_cast<int>(random() % end); };
  const auto extent = [&] {
    return below(8) == 0 ? max_extent : 1 + below(below(3) == 0 ? max_extent : 20);
  };

  Font font;
  font.height = extent();
  font.y_offset = below(256) - 128;
  font.reserved = below(2) * below(256);
  font.first_code = below(2) * below(256);
  font.codepage = &codepages()[below(static_cast<int>(codepages().size()))];
  if (below(2) == 0) font.glyphs[placeholder_slot] = random_glyph(random, extent(), font.height);

  std::size_t size = 516 + 1 + font.glyphs[placeholder_slot].bits().size();
  const int widest = extent();
  for (int count = 1 + below(400); count > 0 && size < 0xFFFF - 8130; --count) {
    Glyph& made = font.glyphs[font.first_code + below(code_count - font.first_code)];
    made = random_glyph(random, below(4) == 0 ? widest : 1 + below(widest), font.height);
    size += 1 + made.bits().size();
  }
  return font;
}

Font largest_font() {
  std::mt19937 random(255);
  Font font;
  font.height = max_extent;
  constexpr int distinct = 8;
  for (int slot = 0; slot < slot_count; ++slot) {
    font.glyphs[slot] = slot < distinct ? random_glyph(random, max_extent, max_extent)
                                        : font.glyphs[slot % distinct];
  }
  font.glyphs[placeholder_slot] = random_glyph(random, 200, max_extent);
  return font;
}

std::vector<Color> colors_of(const Picture& picture) {
  std::vector<Color> colors;
  colors.reserve(picture.pixels().size());
  for (const std::uint8_t index : picture.pixels()) colors.push_back(picture.palette()[index]);
  return colors;
}

std::string bdf_glyph(int code, int advance, int x, int y, std::string_view rows) {
  const Glyph shape = rows.empty() ? Glyph() : glyph(rows);
  std::string text = fmt::format("STARTCHAR g\nENCODING {}\nDWIDTH {} 0\nBBX {} {} {} {}\nBITMAP\n",
                                 code, advance, shape.width(), shape.height(), x, y);
  for (int row = 0; row < shape.height(); ++row) {
    for (int start = 0; start < shape.width(); start += 8) {
      unsigned byte = 0;
      for (int i = start; i < start + 8; ++i) {
        byte = byte << 1 | (i < shape.width() && shape.ink(i, row));
      }
      text += fmt::format("{:02X}", byte);
    }
    text += '\n';
  }
  return text + "ENDCHAR\n";
}

std::string bdf_font(std::string_view glyphs, std::string_view properties) {
  return fmt::format(
      "STARTFONT 2.1\nFONT test\nSIZE 4 72 72\nFONTBOUNDINGBOX 4 4 0 -1\nSTARTPROPERTIES 2\n"
      "FONT_ASCENT 3\nFONT_DESCENT 1\n{}ENDPROPERTIES\n{}ENDFONT\n",
      properties, glyphs);
}

}  // namespace test
}  // namespace tafnt
