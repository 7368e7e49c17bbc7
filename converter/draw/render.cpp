#include "tafnt/render.h"

#include <algorithm>
#include <map>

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
  TextEncoder(const Typeface& face, TextEncoding encoding)
      : face_(face), speller_(face), encoding_(encoding) {}

  std::string encode(std::string_view line) {
    const std::size_t end = line.find_first_of(std::string_view("\n\0", 2));
    ended_early_ |= end != std::string_view::npos && end + 1 < line.size();
    line = line.substr(0, end);

    std::string bytes;
    const auto add = [&](char32_t character, const Spelling& spelling) {
      const auto code = spelling.code;
      // A menu font's control codes count when text is measured, but not when it is drawn.
      if (code && (*code >= ' ' || !face_.is_menu())) bytes += static_cast<char>(*code);
      if (spelling.lack == Spelling::nothing ||
          lacking_[spelling.lack].size() >= max_listed_characters) {
        return;
      }
      lacking_[spelling.lack].try_emplace(character, spelling.shown);
    };
    if (encoding_ == TextEncoding::codepage) {
      for (const std::uint8_t code : as_bytes(line)) {
        add(face_.codepage->decode(code), speller_.of_byte(code));
      }
    } else if (is_utf8(line)) {
      for (const char32_t character : from_utf8(line)) {
        add(character, speller_.of_character(character));
      }
    } else {
      throw Error(Error::Kind::bad_value, "the text is not valid UTF-8");
    }
    return bytes;
  }

  void report(Notices& notices) const {
    for (const auto& [lack, characters] : lacking_) {
      std::string names;
      for (const auto& [character, shown] : characters) {
        append_item(names,
                    character_name(character) + (lack == Spelling::likeness ? " as " + shown : ""));
        if (const auto code = face_.codepage->encode(character)) names += " at " + slot_name(*code);
      }
      notices.warn(fmt::format("{}: {}", cause_of(lack), names), {},
                   {lack == Spelling::likeness ? Remedy::extend : Remedy::none});
    }
    if (ended_early_) {
      notices.warn("the game draws nothing after a line feed or NUL");
    }
  }

 private:
  std::string cause_of(Spelling::Lack lack) const {
    if (lack == Spelling::likeness) {
      return "drawn wrongly, because the font has other glyphs at their bytes";
    }
    if (lack == Spelling::page) {
      return fmt::format("not drawn, because code page {} lacks them", face_.codepage->name);
    }
    return fmt::format("{}, because the font lacks them",
                       face_.is_menu() ? "drawn as a box" : "not drawn");
  }

  const Typeface& face_;
  Speller speller_;
  TextEncoding encoding_;
  std::map<Spelling::Lack, std::map<char32_t, std::string>> lacking_;
  bool ended_early_ = false;
};

void warn_of_mojibake(const std::vector<std::string>& lines, const CodePage& page,
                      Notices& notices) {
  std::string text;
  for (const std::string& line : lines) text += line;
  if (const auto mojibake = find_mojibake(text, page)) notices.warn(mojibake->text);
}

/// Calls `visit(glyph, x, y)` with each glyph's pen and baseline, counted from the top left of the
/// first line.
template <typename Visit>
void lay_out(const Typeface& face, const std::vector<std::string>& texts, int step,
             const Visit& visit) {
  int y = face.ascent;
  for (const std::string& text : texts) {
    int x = 0;
    for (const std::uint8_t code : as_bytes(text)) {
      visit(face.drawn(code), x, y);
      x += face.drawn(code).advance;
    }
    y += step;
  }
}

}  // namespace

Picture render_text(const Typeface& face, const std::vector<std::string>& lines, Notices& notices,
                    const TextStyle& style) {
  TextEncoder encoder(face, style.encoding);
  std::vector<std::string> texts;
  std::int64_t width = 0;
  for (const std::string& line : lines) {
    const std::string bytes = encoder.encode(line);
    for (const std::string_view part : wrap_text(face, bytes, style.wrap)) {
      texts.emplace_back(visible_text(face, part, style.max_width));
      width = std::max(width, text_width(face, texts.back()));
    }
  }
  encoder.report(notices);
  if (style.encoding == TextEncoding::codepage) warn_of_mojibake(lines, *face.codepage, notices);
  if (width == 0) {
    throw Error(Error::Kind::refused,
                style.max_width == no_width_limit
                    ? "the game would draw nothing of this text"
                    : "the game would draw nothing of this text within the width limit");
  }

  // The game sets the wrapped lines of a menu font further apart.
  const int step = face.line_height() + (face.is_menu() && style.wrap != no_width_limit ? 2 : 0);
  const std::int64_t height = face.height() + step * (std::ssize(texts) - 1);
  Picture::require_size(width, height);
  // A menu font's glyph may reach past its advance.
  Rect all{0, 0, static_cast<int>(width), static_cast<int>(height)};
  if (face.is_menu()) {
    lay_out(face, texts, step,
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
    lay_out(face, texts, step, [&](const Shape& glyph, int x, int y) {
      draw_mask(picture, glyph, x - all.left + shadow_x, y - all.top + shadow_y, 2);
    });
  }
  lay_out(face, texts, step, [&](const Shape& glyph, int x, int y) {
    painter.draw(picture, glyph, x - all.left, y - all.top);
  });
  return std::move(picture).scaled(style.scale);
}

}  // namespace tafnt
