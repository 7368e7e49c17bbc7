#include "shape/gaps.h"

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
