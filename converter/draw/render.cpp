#include "tafnt/render.h"

#include <algorithm>
#include <set>

#include "core/message.h"
#include "core/strings.h"
#include "draw/painter.h"
#include "draw/spelling.h"

namespace tafnt {
namespace {

constexpr int shadow_x = 1;
constexpr int shadow_y = 3;

/// Turns lines into the font's bytes, and remembers what will not be drawn.
class TextEncoder {
 public:
  explicit TextEncoder(const Typeface& face) : face_(face) {}

  std::string encode(std::string_view line) {
    const std::size_t end = line.find_first_of(std::string_view("\n\0", 2));
    ended_early_ |= end != std::string_view::npos && end + 1 < line.size();
    line = line.substr(0, end);

    std::string bytes;
    while (!line.empty()) {
      const std::u32string piece = take_utf8(line);
      if (piece.empty()) throw Error(Error::Kind::bad_value, "the text is not valid UTF-8");
      for (const char32_t character : piece) {
        const auto [code, lack] = spell(face_, character);
        // A menu font's control codes count when text is measured, but not when it is drawn.
        if (code && (*code >= ' ' || !face_.is_menu())) bytes += static_cast<char>(*code);
        if (lack != Spelling::nothing) (code ? not_in_font_ : not_in_page_).insert(character);
      }
    }
    return bytes;
  }

  void report(Notices& notices) const {
    report(fmt::format("not drawn, because code page {}", face_.codepage->name), not_in_page_,
           notices);
    report(face_.is_menu() ? "drawn as a box, because the font" : "not drawn, because the font",
           not_in_font_, notices);
    if (ended_early_) {
      notices.warn("the game draws nothing after a line feed or NUL");
    }
  }

 private:
  static void report(std::string_view cause, const std::set<char32_t>& lacking, Notices& notices) {
    if (lacking.empty()) return;
    std::string names;
    for (const char32_t each : lacking) append_item(names, character_name(each));
    notices.warn(fmt::format("{} lacks them: {}", cause, names));
  }

  const Typeface& face_;
  std::set<char32_t> not_in_page_;
  std::set<char32_t> not_in_font_;
  bool ended_early_ = false;
};

/// Calls `visit(glyph, x, y)` with each glyph's pen and baseline, counted from the top left of the
/// first line.
template <typename Visit>
void lay_out(const Typeface& face, const std::vector<std::string>& texts, const Visit& visit) {
  int y = face.ascent;
  for (const std::string& text : texts) {
    int x = 0;
    for (const std::uint8_t code : as_bytes(text)) {
      visit(face.drawn(code), x, y);
      x += face.drawn(code).advance;
    }
    y += face.line_height();
  }
}

}  // namespace

Picture render_text(const Typeface& face, const std::vector<std::string>& lines, Notices& notices,
                    const TextStyle& style) {
  TextEncoder encoder(face);
  std::vector<std::string> texts;
  std::int64_t width = 0;
  for (const std::string& line : lines) {
    texts.emplace_back(visible_text(face, encoder.encode(line), style.max_width));
    width = std::max(width, text_width(face, texts.back()));
  }
  encoder.report(notices);
  if (width == 0) {
    throw Error(Error::Kind::refused,
                style.max_width == no_width_limit
                    ? "the game would draw nothing of this text"
                    : "the game would draw nothing of this text within the width limit");
  }

  const std::int64_t height = face.height() + face.line_height() * (std::ssize(texts) - 1);
  Picture::require_size(width, height);
  // A menu font's glyph may reach past its advance.
  Rect all{0, 0, static_cast<int>(width), static_cast<int>(height)};
  if (face.is_menu()) {
    lay_out(face, texts,
            [&](const Shape& glyph, int x, int y) { all = all | ink_of(glyph).moved(x, y); });
  }
  std::vector<Color> palette{style.background, over(style.foreground, style.background)};
  if (style.shadow) {
    all = all | all.moved(shadow_x, shadow_y);
    palette.push_back(over(*style.shadow, style.background));
    palette.push_back(over(style.foreground, palette.back()));
  }
  const Painter painter(face, std::move(palette));
  Picture picture = painter.new_picture(all.width(), all.height());
  if (style.shadow) {
    lay_out(face, texts, [&](const Shape& glyph, int x, int y) {
      draw_mask(picture, glyph, x - all.left + shadow_x, y - all.top + shadow_y, 2);
    });
  }
  lay_out(face, texts, [&](const Shape& glyph, int x, int y) {
    painter.draw(picture, glyph, x - all.left, y - all.top);
  });
  return std::move(picture).scaled(style.scale);
}

}  // namespace tafnt
