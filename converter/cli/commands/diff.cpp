#include "tafnt/diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/console.h"
#include "cli/options.h"
#include "core/menu.h"
#include "core/message.h"
#include "core/palette.h"
#include "core/shapes.h"
#include "core/strings.h"
#include "tafnt/picture.h"

namespace tafnt::cli {
namespace {

/// A glyph as it is shown: its whole cell, with rows counted from the first font's top.
Shape shown(const Typeface& face, int slot, int shift) {
  const Shape& glyph = face.glyphs[slot];
  // A menu font's glyph may be drawn thousands of pixels away.
  const Shift away = shift_from_cell(glyph, face);
  Shape cell = reboxed(glyph, cell_of(glyph, face).moved(away.x, away.y) | ink_of(glyph));
  cell.top -= away.y;
  cell.top += face.ascent - shift;
  return cell;
}

/// A character for each pixel of the glyph's box. Shades go from dark to light.
std::string characters_of(const Shape& glyph) {
  if (!glyph.mask) return {};
  Picture ink(glyph.mask.width(), glyph.mask.height(), std::vector<Color>(2));
  ink.stamp(glyph.mask, 0, 0);
  std::string text(as_text(ink.pixels()));
  for (char& pixel : text) pixel = pixel != 0 ? '#' : '.';
  for (std::size_t i = 0; i < glyph.shades.size(); ++i) {
    if (text[i] == '#') text[i] = ":-+*####"[luma_of(palette_color(glyph.shades[i])) / 32];
  }
  return text;
}

std::string side_by_side(const Shape& before, const Shape& after) {
  const std::string left = characters_of(before);
  const std::string right = characters_of(after);
  const auto row = [](const Shape& glyph, std::string_view text, int y) {
    const std::size_t width = glyph.mask.width();
    return box_of(glyph).holds(glyph.left, y) ? text.substr((y - glyph.top) * width, width) : "";
  };
  const std::size_t left_width = std::max(before.mask.width(), 1);
  const Rect both = box_of(before) | box_of(after);
  std::string text;
  for (int y = both.top; y < both.bottom; ++y) {
    const std::string_view first = row(before, left, y);
    const std::string_view second = row(after, right, y);
    text.append("  ").append(first).append(left_width - first.size(), ' ');
    text.append(second.empty() ? " |" : " | ").append(second) += '\n';
  }
  return text;
}

std::string glyph_heading(const Typeface& before, const Typeface& after, int slot) {
  const int old_width = before.glyphs[slot].advance;
  const int new_width = after.glyphs[slot].advance;
  std::string text = slot_name(slot);
  if (slot < code_count) {
    text += ' ' + character_name((new_width ? after : before).codepage->characters[slot]);
  }
  if (old_width == 0) return text + ": added\n";
  if (new_width == 0) return text + ": removed\n";
  if (old_width == new_width) return text + ": changed\n";
  return fmt::format("{}: changed, width {} -> {}\n", text, old_width, new_width);
}

/// The slots that differ, by how.
std::array<std::pair<const char*, SlotSet>, 3> sorted_changes(const Typeface& before,
                                                              const Typeface& after,
                                                              const Differences& differences) {
  std::array<std::pair<const char*, SlotSet>, 3> changes{
      {{"added", {}}, {"removed", {}}, {"changed", {}}}};
  for (const int slot : differences.slots) {
    changes[before.glyphs[slot].advance == 0  ? 0
            : after.glyphs[slot].advance == 0 ? 1
                                              : 2]
        .second.set(slot);
  }
  return changes;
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
        .options =
            Options{flag("--stat", "List the codes that differ, without their pictures.", stat_)} +
            shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    const Typeface before = shaping_.load(names[0]);
    const Typeface after = shaping_.load(names[1]);
    const Differences differences = diff_fonts(before, after);
    if (differences.empty()) return 0;

    std::string counts;
    std::string lists;
    for (const auto& [how, slots] : sorted_changes(before, after, differences)) {
      append_item(counts, fmt::format("{} {}", slots.count(), how));
      if (slots.any()) lists += fmt::format("{}: {}\n", how, slot_list(slots));
    }
    std::string head = fmt::format("glyphs: {}; header: {}\n--- {}\n+++ {}\n", counts,
                                   differences.header.empty() ? "the same" : "changed",
                                   printable(names[0]), printable(names[1]));
    for (const Differences::Field& field : differences.header) {
      head += fmt::format("{}: {} -> {}\n", field.name, field.before, field.after);
    }
    print(stat_ ? head + lists : head);
    if (stat_) return 1;
    for (const int slot : differences.slots) {
      print(glyph_heading(before, after, slot) +
            side_by_side(shown(before, slot, 0), shown(after, slot, differences.shift)));
    }
    return 1;
  }

  int failure_status() const override { return 2; }

 private:
  bool stat_ = false;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_diff() { return std::make_unique<Diff>(); }

}  // namespace tafnt::cli
