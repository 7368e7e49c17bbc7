#include "shape/glyph_edit.h"

#include <algorithm>
#include <map>

#include "core/menu.h"
#include "core/strings.h"

namespace tafnt {
namespace {

/// The commonest blanks at the left and the right of the letters.
std::pair<int, int> usual_gaps(const Typeface& face) {
  std::map<std::pair<int, int>, int> counts{{{0, 1}, 0}};
  for (int code = 'A'; code <= 'z'; ++code) {
    const Rect ink = ink_of(face.glyphs[code]);
    if (is_letter(code) && !ink.empty()) {
      ++counts[{ink.left, face.glyphs[code].advance - ink.right}];
    }
  }
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
      ->first;
}

[[noreturn]] void refuse_edit(const Typeface& face, int slot, std::string_view cause) {
  throw Error(Error::Kind::refused,
              fmt::format("cell {} {}", slot_list(SlotSet().set(slot), *face.codepage), cause));
}

}  // namespace

SlotSet slots_named(std::string_view text, const CodePage& page) {
  SlotSet slots;
  if (text.starts_with("0x") && text.size() > 2) {
    const CodeSet codes = parse_codes(text);
    for (int code = 0; code < code_count; ++code) slots[code] = codes[code];
    return slots;
  }
  for (const char32_t character : from_utf8(text)) {
    const auto code = page.encode(character);
    if (!code || page.is_hole(*code)) {
      throw Error(Error::Kind::refused,
                  fmt::format("{} has no cell in {}", character_name(character), page.name),
                  {Remedy::codepage});
    }
    slots.set(*code);
  }
  return slots;
}

void edit_glyphs(Typeface& face, const SlotSet& slots, const GlyphEdit& edit) {
  const Shape source = edit.copy_from ? face.glyphs[*edit.copy_from] : Shape();
  if (edit.copy_from && !source) refuse_edit(face, *edit.copy_from, "has no glyph to copy");
  const auto [lead, gap] = usual_gaps(face);
  for (int slot = 0; slot < slot_count; ++slot) {
    if (!slots[slot]) continue;
    Shape glyph = edit.copy_from ? source : face.glyphs[slot];
    const Shift own = face.is_menu() ? shift_from_cell(glyph, face) : Shift();
    Rect ink = ink_of(glyph);
    if (!ink.empty()) {
      ink = ink.moved(-own.x, -own.y);
      const int right = edit.right + (edit.fits ? std::max(lead, 0) - ink.left : 0);
      if (edit.fits) glyph.advance = std::max(lead, 0) + ink.width() + gap;
      glyph.left += right;
      glyph.top += edit.down;
      ink = ink.moved(right, edit.down);
      glyph.advance = std::max(glyph.advance, ink.right);
    }
    glyph.advance = edit.width.value_or(glyph.advance);
    if (!ink.empty() && ink.right > glyph.advance) {
      refuse_edit(face, slot, fmt::format("has ink that needs a width of {}", ink.right));
    }
    if (!ink.empty() && !cell_of(glyph, face).holds(ink)) {
      refuse_edit(face, slot, "would lose ink to that shift");
    }
    require_range("a glyph's width", glyph.advance, 0, max_extent);
    face.glyphs[slot] = std::move(glyph);
  }
}

}  // namespace tafnt
