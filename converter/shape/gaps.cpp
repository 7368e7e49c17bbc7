#include "shape/gaps.h"

#include <algorithm>
#include <cmath>

#include "core/message.h"
#include "core/shapes.h"
#include "core/strings.h"

namespace tafnt {
namespace {

/// The underscore, Arabic letters and box drawing are meant to touch.
bool joins_its_neighbours(char32_t c) {
  return c == '_' || (c >= 0x600 && c < 0x700) || (c >= 0x2500 && c < 0x25A0);
}

}  // namespace

int space_width(const Typeface& face) {
  const Widths widths = widths_of(face);
  if (widths.max == 0) return (face.height() + 2) / 3;
  if (widths.min == widths.max) return widths.max;
  constexpr double usual_share = 0.55;
  return std::max(static_cast<int>(std::lround(widths.mean * usual_share)), 1);
}

void add_space(Typeface& face, Notices& notices) {
  const CodeSet text = codes_where([&](int code) {
    return is_letter(face.codepage->characters[code]) || (code >= '0' && code <= '9');
  });
  if (face.glyphs[' '] || (face.codes() & text).none()) return;
  face.glyphs[' '].advance = space_width(face);
  notices.note(fmt::format("added a space of {}, or the game would run words together",
                           counted(face.glyphs[' '].advance, "pixel")));
}

bool has_gaps_at_right(const Typeface& face) {
  int votes = 0;
  for (const Shape& glyph : face.glyphs) {
    const Rect ink = ink_of(glyph);
    if (!ink.empty()) votes += ink.left == 0 && ink.right < glyph.advance ? 1 : -1;
  }
  return votes > 0;
}

void space_like(Typeface& face, const Frame& model) {
  constexpr int largest_small = 16;
  const bool is_monospaced = face.glyphs['i'].advance == face.glyphs['M'].advance;
  const bool is_tight =
      !is_monospaced && capitals_of(face).value_or(Rect{}).height() <= largest_small;
  if (Shape& space = face.glyphs[' ']; space && is_tight) {
    space.advance = std::max(space.advance, model.space);
  }
  int widest_digit = 0;
  for (int code = '0'; code <= '9'; ++code) {
    widest_digit = std::max(widest_digit, ink_of(face.glyphs[code]).width());
  }
  const bool is_tabular = face.glyphs['1'].advance == face.glyphs['0'].advance;

  for (int code = 0; code < code_count; ++code) {
    Shape& glyph = face.glyphs[code];
    const char32_t character = face.codepage->characters[code];
    const Rect ink = ink_of(glyph);
    if (ink.empty() || joins_its_neighbours(character)) continue;
    int left = ink.left;
    if (is_tight && is_tabular && code >= '0' && code <= '9') {
      glyph.advance = widest_digit + 1;
      left = (widest_digit - ink.width()) / 2;
    } else {
      glyph.advance =
          std::max(is_tight && is_letter(character) ? 0 : glyph.advance, ink.width() + 1);
      left = std::clamp(left - is_tight, 0, glyph.advance - 1 - ink.width());
    }
    glyph.left += left - ink.left;
  }
}

void move_gaps_to_right(Typeface& face, Fit fit, Notices& notices) {
  std::size_t count = 0;
  for (int code = 0; code < code_count; ++code) {
    Shape& glyph = face.glyphs[code];
    const Rect ink = ink_of(glyph);
    if (ink.empty() || ink.right < glyph.advance ||
        joins_its_neighbours(face.codepage->characters[code])) {
      continue;
    }
    if (ink.left > 0) {
      --glyph.left;
    } else if (fit == Fit::grow && glyph.advance < max_extent) {
      ++glyph.advance;  // Without a blank column to move, it gets a new one.
    } else {
      continue;
    }
    ++count;
  }
  if (count == 0) return;
  notices.note(
      fmt::format("gave {} a blank last column, as the base's have", counted(count, "glyph")));
}

}  // namespace tafnt
