#include "bdf/writer.h"

#include <fmt/compile.h>

#include <algorithm>

namespace bdf {
namespace {

std::string one_line(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return text;
}

std::string quote(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

void write_glyph(const Font& font, const Glyph& glyph, std::string& out) {
  const Box& box = glyph.box;
  const int size = std::max(font.size, 1);
  const std::span<const std::uint8_t> rows = font.rows(glyph);

  // One resize a glyph, to a size that no glyph can pass, is much faster than appending.
  constexpr std::size_t longest_metrics = 256;
  const std::size_t start = out.size();
  out.resize(start + longest_metrics + 2 * rows.size() + box.height);
  char* at = out.data() + start;
  at = glyph.code == unencoded ? fmt::format_to(at, FMT_COMPILE("STARTCHAR unencoded"))
                               : fmt::format_to(at, FMT_COMPILE("STARTCHAR {}{:04X}"),
                                                glyph.code > 0xFFFF ? "u" : "uni", glyph.code);
  at = fmt::format_to(
      at, FMT_COMPILE("\nENCODING {}\nSWIDTH {} 0\nDWIDTH {} 0\nBBX {} {} {} {}\nBITMAP\n"),
      glyph.code, (glyph.advance * 1000 + size / 2) / size, glyph.advance, box.width, box.height,
      box.x, box.y);
  for (std::size_t row = 0; row < rows.size(); row += box.stride()) {
    for (const std::uint8_t byte : rows.subspan(row, box.stride())) {
      *at++ = "0123456789ABCDEF"[byte >> 4];
      *at++ = "0123456789ABCDEF"[byte & 15];
    }
    *at++ = '\n';
  }
  at = fmt::format_to(at, FMT_COMPILE("ENDCHAR\n"));
  out.resize(at - out.data());
}

}  // namespace

std::string write(const Font& font) {
  const Box& bounds = font.bounds;
  std::string out = "STARTFONT 2.1\n";
  for (const std::string& comment : font.comments) {
    out += one_line("COMMENT" + (comment.empty() ? "" : ' ' + comment)) + '\n';
  }
  out += fmt::format("FONT {}\nSIZE {} 72 72\nFONTBOUNDINGBOX {} {} {} {}\nSTARTPROPERTIES {}\n",
                     one_line(font.name), font.size, bounds.width, bounds.height, bounds.x,
                     bounds.y, font.properties.size());
  for (const Property& property : font.properties) {
    out +=
        one_line(property.name + ' ' + (property.quoted ? quote(property.value) : property.value));
    out += '\n';
  }
  out += fmt::format("ENDPROPERTIES\nCHARS {}\n", font.glyphs.size());
  out.reserve(out.size() + 128 * font.glyphs.size() + 3 * font.bitmaps.size());
  for (const Glyph& glyph : font.glyphs) write_glyph(font, glyph, out);
  out += "ENDFONT\n";
  return out;
}

}  // namespace bdf
