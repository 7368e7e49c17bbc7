#include "tafnt/text.h"

namespace tafnt {

std::string_view visible_text(const Font& font, std::string_view text, std::int64_t max_width) {
  std::int64_t width = 0;
  std::size_t length = 0;
  for (const std::uint8_t code : as_bytes(text)) {
    width += font.glyphs[code].width();
    if (code == '\0' || code == '\n' || width > max_width) break;
    ++length;
  }
  return text.substr(0, length);
}

std::int64_t text_width(const Font& font, std::string_view text) {
  std::int64_t width = 0;
  for (const std::uint8_t code : as_bytes(visible_text(font, text))) {
    width += font.glyphs[code].width();
  }
  return width;
}

void draw_text(Picture& picture, const Font& font, std::string_view text, int x, int y,
               std::uint8_t bits) {
  if (x < 0 || y < 0 || x + text_width(font, text) > picture.width() ||
      font.height > picture.height() - y) {
    throw Error(Error::Kind::refused, "the text does not fit in the picture");
  }
  for (const std::uint8_t code : as_bytes(visible_text(font, text))) {
    picture.stamp(font.glyphs[code], x, y, bits);
    x += font.glyphs[code].width();
  }
}

}  // namespace tafnt
