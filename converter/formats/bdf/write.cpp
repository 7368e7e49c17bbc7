#include <algorithm>
#include <cmath>

#include "bdf/writer.h"
#include "core/shapes.h"
#include "core/strings.h"
#include "formats/bdf/format.h"
#include "formats/properties.h"

namespace tafnt::bdf_format {
namespace {

/// bdftopcf takes lines of up to 1,024 bytes, and a quote in a property is doubled.
constexpr std::size_t longest_text = 480;

/// BDF is printable ASCII, and an XLFD has at most 255 characters.
std::string family_name(std::string_view name) {
  constexpr std::size_t longest = 100;
  const std::string family = to_ascii(name.substr(0, 4 * longest));
  return family.find_first_not_of(' ') == std::string::npos ? "Untitled"
                                                            : family.substr(0, longest);
}

/// An XLFD field cannot hold its separator, a wildcard or a quote.
std::string xlfd_field(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return std::string_view("-*?,\"").find(c) != std::string::npos; }, '_');
  return text;
}

void set_xlfd(const Typeface& face, bdf::Font& out) {
  out.set("FOUNDRY", "TA");
  out.set("FAMILY_NAME", family_name(face.name));
  out.set("WEIGHT_NAME", "Medium");
  out.set("SLANT", "R");
  out.set("SETWIDTH_NAME", "Normal");
  out.set("ADD_STYLE_NAME", "");
  out.set("PIXEL_SIZE", face.height());
  out.set("POINT_SIZE", face.height() * 10);
  out.set("RESOLUTION_X", 72);
  out.set("RESOLUTION_Y", 72);
  out.set("SPACING", "P");  // Under C or M, gbdfed makes all widths equal.
  out.set("AVERAGE_WIDTH", static_cast<int>(std::lround(widths_of(face).mean * 10)));
  // With a byte charset FreeType finds no glyph, and FontForge drops every code.
  out.set("CHARSET_REGISTRY", "ISO10646");
  out.set("CHARSET_ENCODING", "1");
  for (const bdf::Property& field : out.properties) out.name += '-' + xlfd_field(field.value);
}

/// In ASCII, and broken between words where a line is too long.
std::vector<std::string> credit_lines(std::string text) {
  std::erase(text, '\r');
  std::ranges::replace(text, '\t', ' ');
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string line = to_ascii(std::string_view(text).substr(start, end - start));
    std::string_view rest = line;
    while (rest.size() > longest_text) {
      const std::size_t blank = rest.substr(0, longest_text).rfind(' ');
      lines.emplace_back(rest.substr(0, std::min(blank, longest_text)));
      rest.remove_prefix(blank < longest_text ? blank + 1 : longest_text);
    }
    lines.emplace_back(rest);
    start = end + 1;
  }
  return lines;
}

/// A property is one line, so a longer text stands whole among the comments too.
void set_credits(const Credits& credits, bdf::Font& out) {
  out.comments = credit_lines(credits.comments);
  for (const auto& [name, text] :
       {std::pair{"COPYRIGHT", &credits.copyright}, std::pair{"NOTICE", &credits.notice}}) {
    const std::vector<std::string> lines = credit_lines(*text);
    if (!lines.empty()) out.set(name, lines.front());
    if (lines.size() > 1) out.comments.insert(out.comments.end(), lines.begin(), lines.end());
  }
}

void add_glyph(const Glyph& glyph, char32_t character, bdf::Font& out) {
  if (!glyph) return;
  const bdf::Box cell{glyph.width(), glyph.height(), 0, out.bounds.y};
  const auto rows = out.add({static_cast<std::int32_t>(character), glyph.width(), cell});
  copy_bits(view_of(glyph), {0, 0, 8 * static_cast<int>(cell.stride()), cell.height}, rows.data());
  out.bounds.width = std::max(out.bounds.width, cell.width);
}

}  // namespace

Bytes write(const Typeface& face, Notices& /*notices*/) {
  const Font font = cells_of(face);
  const int ascent = baseline_of(face);
  const Glyph& placeholder = font.glyphs[placeholder_slot];

  bdf::Font out;
  out.size = font.height;
  out.bounds = {0, font.height, 0, ascent - font.height};
  set_xlfd(face, out);
  out.set("FONT_ASCENT", ascent);
  out.set("FONT_DESCENT", font.height - ascent);
  out.set("DEFAULT_CHAR", placeholder ? static_cast<int>(placeholder_character) : int{' '});
  set_credits(face.credits, out);
  property::store(face, out);

  for (const std::uint8_t code : font.codepage->char_order) {
    add_glyph(font.glyphs[code], font.codepage->decode(code), out);
  }
  add_glyph(placeholder, placeholder_character, out);
  const std::string text = bdf::write(out);
  return {as_bytes(text).begin(), as_bytes(text).end()};
}

}  // namespace tafnt::bdf_format
