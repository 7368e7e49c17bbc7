#include "tafnt/diff.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/console.h"
#include "cli/options.h"
#include "tafnt/unicode.h"

namespace tafnt::cli {
namespace {

/// Draws row `y` of a glyph over `line`, if the glyph has such a row.
void draw_row(const Glyph& glyph, int y, char* line) {
  if (y < 0 || y >= glyph.height()) return;
  const int width = glyph.width();
  for (int x = 0; x < width; ++x) line[x] = ".#"[glyph.ink(x, y)];
}

std::string side_by_side(const Glyph& before, const Glyph& after, int shift) {
  constexpr std::size_t indent = 2;
  const std::size_t second = indent + std::max(before.width(), 1) + 3;
  const int top = after ? std::min(-shift, before ? 0 : -shift) : 0;
  const int bottom =
      after ? std::max(after.height() - shift, before ? before.height() : top) : before.height();
  std::string text;
  for (int y = top; y < bottom; ++y) {
    std::string line(second + after.width(), ' ');
    draw_row(before, y, &line[indent]);
    line[second - 2] = '|';
    draw_row(after, y + shift, &line[second]);
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string glyph_heading(const Font& before, const Font& after, int slot) {
  const int old_width = before.glyphs[slot].width();
  const int new_width = after.glyphs[slot].width();
  std::string text = slot_name(slot);
  if (slot < code_count) {
    text += ' ' + character_name((new_width ? after : before).codepage->characters[slot]);
  }
  if (old_width == 0) return text + ": added\n";
  if (new_width == 0) return text + ": removed\n";
  if (old_width == new_width) return text + ": changed\n";
  return fmt::format("{}: changed, width {} -> {}\n", text, old_width, new_width);
}

class Diff : public Command {
 public:
  Spec spec() override {
    return {
        .summary = "Show how two fonts differ, in any formats.",
        .usage = "A B",
        .fewest_operands = 2,
        .most_operands = 2,
        .details =
            "Fonts of different heights are compared on their baselines. The exit status "
            "is 0 if they are the same, 1 if they differ, and 2 for trouble.",
        .examples = {"SMLFONT.FNT fonts/SMLFONT.FNT"},
        .options = shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    const Font before = shaping_.load(names[0]).font;
    const Font after = shaping_.load(names[1]).font;
    const Differences differences = diff_fonts(before, after);
    if (differences.empty()) return 0;

    std::string head = fmt::format("--- {}\n+++ {}\n", printable(names[0]), printable(names[1]));
    for (const Differences::Field& field : differences.header) {
      head += fmt::format("{}: {} -> {}\n", field.name, field.before, field.after);
    }
    print(head);
    for (const int slot : differences.slots) {
      print(glyph_heading(before, after, slot) +
            side_by_side(before.glyphs[slot], after.glyphs[slot], differences.shift));
    }
    return 1;
  }

  int failure_status() const override { return 2; }

 private:
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_diff() { return std::make_unique<Diff>(); }

}  // namespace tafnt::cli
