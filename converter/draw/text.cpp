#include "tafnt/text.h"

#include <algorithm>

namespace tafnt {
namespace {

int advance_of(const Font& font, std::uint8_t code) { return font.glyphs[code].width(); }
int advance_of(const Typeface& face, std::uint8_t code) { return face.drawn(code).advance; }

struct Run {
  std::size_t length = 0;
  std::int64_t width = 0;
};

template <typename Glyphs>
Run visible_run(const Glyphs& font, std::string_view text, std::int64_t max_width) {
  Run run;
  for (const std::uint8_t code : as_bytes(text)) {
    const std::int64_t width = run.width + advance_of(font, code);
    if (code == '\0' || code == '\n' || width > max_width) break;
    run = {run.length + 1, width};
  }
  return run;
}

}  // namespace

std::string_view visible_text(const Font& font, std::string_view text, std::int64_t max_width) {
  return text.substr(0, visible_run(font, text, max_width).length);
}

std::string_view visible_text(const Typeface& face, std::string_view text, std::int64_t max_width) {
  return text.substr(0, visible_run(face, text, max_width).length);
}

std::int64_t text_width(const Font& font, std::string_view text) {
  return visible_run(font, text, no_width_limit).width;
}

std::int64_t text_width(const Typeface& face, std::string_view text) {
  return visible_run(face, text, no_width_limit).width;
}

std::vector<std::string_view> wrap_text(const Typeface& face, std::string_view text,
                                        std::int64_t width) {
  std::vector<std::string_view> lines;
  do {
    const std::size_t fitting = std::max<std::size_t>(visible_text(face, text, width).size(), 1);
    std::size_t end = fitting;
    const auto may_break = [&] {
      return text[end] == ' ' || (text[end - 1] == '-' && !face.is_menu());
    };
    while (end > 0 && end < text.size() && !may_break()) --end;
    if (end == 0) end = fitting;
    const std::string_view line = text.substr(0, end);
    lines.push_back(end < text.size() ? line.substr(0, line.find_last_not_of(' ') + 1) : line);
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  } while (!text.empty());
  return lines;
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
