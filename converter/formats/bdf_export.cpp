#include "formats/bdf_export.h"

#include <algorithm>
#include <cmath>

#include "formats/bdf_dialect.h"
#include "model/bits.h"
#include "model/message.h"
#include "tafnt/metrics.h"
#include "tafnt/unicode.h"

namespace tafnt {
namespace {

/// BDF is printable ASCII, and an XLFD has at most 255 characters.
std::string family_name(std::string_view name) {
  constexpr std::size_t longest = 100;
  const std::string valid = printable(name.substr(0, 4 * longest));
  std::string_view rest = valid;
  std::string family;
  for (const char32_t c : take_utf8(rest)) {
    family += c <= '~' ? to_utf8(c) : fmt::format("u{:04X}", static_cast<std::uint32_t>(c));
  }
  return family.find_first_not_of(' ') == std::string::npos ? "Untitled"
                                                            : family.substr(0, longest);
}

/// An XLFD field cannot hold its separator, a wildcard or a quote.
std::string xlfd_field(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return std::string_view("-*?,\"").find(c) != std::string::npos; }, '_');
  return text;
}

void set_xlfd(const Font& font, std::string_view family, bdf::Font& out) {
  out.set("FOUNDRY", "TA");
  out.set("FAMILY_NAME", family_name(family));
  out.set("WEIGHT_NAME", "Medium");
  out.set("SLANT", "R");
  out.set("SETWIDTH_NAME", "Normal");
  out.set("ADD_STYLE_NAME", "");
  out.set("PIXEL_SIZE", font.height);
  out.set("POINT_SIZE", font.height * 10);
  out.set("RESOLUTION_X", 72);
  out.set("RESOLUTION_Y", 72);
  out.set("SPACING", "P");  // Under C or M, gbdfed makes all widths equal.
  out.set("AVERAGE_WIDTH", static_cast<int>(std::lround(widths_of(font).mean * 10)));
  // With a byte charset FreeType finds no glyph, and FontForge drops every code.
  out.set("CHARSET_REGISTRY", "ISO10646");
  out.set("CHARSET_ENCODING", "1");
  for (const bdf::Property& field : out.properties) out.name += '-' + xlfd_field(field.value);
}

/// Quoted, because some tools drop or retype a bare number whose name they do not know.
void set_ta_properties(const Font& font, bdf::Font& out) {
  out.set(property::y_offset, std::to_string(font.y_offset));
  if (font.table_start() != 0) out.set(property::first_code, std::to_string(font.table_start()));
  if (font.reserved != 0) out.set(property::reserved, std::to_string(font.reserved));
  if (font.codepage != &default_codepage()) out.set(property::codepage, font.codepage->name);
}

void add_glyph(const Glyph& glyph, char32_t character, bdf::Font& out) {
  if (!glyph) return;
  const bdf::Box cell{glyph.width(), glyph.height(), 0, out.bounds.y};
  const auto rows = out.add({static_cast<std::int32_t>(character), glyph.width(), cell});
  blit(bitmap_of(glyph), {0, 0, cell.width, cell.height}, rows.data(), cell.stride() * 8, 0, 0);
  out.bounds.width = std::max(out.bounds.width, cell.width);
}

}  // namespace

bdf::Font to_bdf(const Font& font, std::string_view family) {
  const int ascent = frame_of(font).baseline;
  const Glyph& placeholder = font.glyphs[placeholder_slot];

  bdf::Font out;
  out.size = font.height;
  out.bounds = {0, font.height, 0, ascent - font.height};
  set_xlfd(font, family, out);
  out.set("FONT_ASCENT", ascent);
  out.set("FONT_DESCENT", font.height - ascent);
  out.set("DEFAULT_CHAR", placeholder ? static_cast<int>(placeholder_character) : int{' '});
  set_ta_properties(font, out);

  for (const std::uint8_t code : font.codepage->char_order) {
    add_glyph(font.glyphs[code], font.codepage->decode(code), out);
  }
  add_glyph(placeholder, placeholder_character, out);
  return out;
}

}  // namespace tafnt
