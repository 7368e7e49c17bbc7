#include <fmt/core.h>

#include "cli/console.h"
#include "cli/output.h"

namespace tafnt::cli {
namespace {

/// Two pixels a character. Ink is a block, in the terminal's own colours.
std::string plain_blocks(const Picture& picture) {
  constexpr const char* blocks[] = {" ", "▀", "▄", "█"};
  std::string text;
  for (int y = 0; y < picture.height(); y += 2) {
    for (int x = 0; x < picture.width(); ++x) {
      const int lower = y + 1 < picture.height() ? picture.row(y + 1)[x] & 1 : 0;
      text += blocks[(picture.row(y)[x] & 1) | lower << 1];
    }
    text += '\n';
  }
  return text;
}

/// The same in 24-bit colour. What is mostly transparent shows the terminal's background.
std::string colored_blocks(const Picture& picture) {
  const auto seen = [](Color color) { return color.a >= 128; };
  std::string text;
  for (int y = 0; y < picture.height(); y += 2) {
    for (int x = 0; x < picture.width(); ++x) {
      Color front = picture.color(x, y);
      Color back = y + 1 < picture.height() ? picture.color(x, y + 1) : Color{.a = 0};
      const char* block = seen(front) ? "▀" : seen(back) ? "▄" : " ";
      if (!seen(front)) std::swap(front, back);
      text += fmt::format("\x1B[0;38;2;{};{};{}m", front.r, front.g, front.b);
      if (seen(back)) text += fmt::format("\x1B[48;2;{};{};{}m", back.r, back.g, back.b);
      text += block;
    }
    text += "\x1B[0m\n";
  }
  return text;
}

class Render : public Command {
 public:
  Spec spec() override {
    Options picture = output_.options("FILE", "The PNG to write.");
    picture.front().required = false;
    return {
        .summary = "Draw text as the game will.",
        .usage = "FONT --text TEXT [-o FILE]",
        .details =
            "The picture is exactly as wide as the text and as high as the font. Without -o, "
            "a terminal gets block characters and a pipe gets PNG.",
        .examples = {"SMLFONT.FNT --text 'Commander under attack'",
                     "SMLFONT.FNT --text Metal --fg '#ffd040' --shadow -o metal.png"},
        .options =
            Options{{.name = "--text",
                     .value = "TEXT",
                     .help = "A line of text, in UTF-8. Give it again for more lines.",
                     .take = [this](const std::string& line) { lines_.push_back(line); },
                     .required = true,
                     .repeatable = true},
                    number("--max-width", "Drop trailing characters until a line fits N pixels.", 1,
                           max_picture_side, [this](int width) { style_.max_width = width; }),
                    {.name = "--shadow",
                     .value = "COLOUR",
                     .help = "Draw the text at (+1, +3) first, as the game does for labels. The "
                             "default colour is half-transparent black.",
                     .take = [this](const std::string& text) { style_.shadow = parse_color(text); },
                     .implied = "#00000080"}} +
            picture + style_options(style_) + shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    const Typeface face = shaping_.load(names[0]);
    const Picture picture = about(
        names[0], [&](Notices& notices) { return render_text(face, lines_, notices, style_); });
    if (output_.name.empty() && output_is_terminal()) {
      const bool plain = !face.is_menu() && !style_.shadow &&
                         style_.foreground == Style().foreground &&
                         style_.background == Style().background;
      print(plain ? plain_blocks(picture) : colored_blocks(picture));
    } else {
      if (output_.name.empty()) output_.name = "-";
      output_.write_picture(picture);
    }
    return done;
  }

 private:
  std::vector<std::string> lines_;
  Output output_;
  TextStyle style_;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_render() { return std::make_unique<Render>(); }

}  // namespace tafnt::cli
