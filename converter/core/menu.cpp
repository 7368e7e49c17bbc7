#include "core/menu.h"

#include <algorithm>

namespace tafnt {

void settle_menu_rows(Typeface& face) {
  // Counted from the pen, these are the rows that the retail fonts use.
  constexpr int accents = 3;
  constexpr int descenders = 4;
  const int drop = face.ascent - face.y_offset;
  Rect rows = Rect{0, -accents, 1, face.menu_height + descenders}.moved(0, -drop);
  // The retail 0x7F lies far above any line.
  const int reach = std::min(face.menu_height, max_menu_height / 2);
  const Rect near{0, rows.top - reach, 1, rows.bottom + reach};
  for (const Shape& glyph : face.glyphs) {
    const Rect ink = ink_of(glyph);
    const Rect span{0, ink.top, 1, ink.bottom};
    if (near.holds(span)) rows = rows | span;
  }
  face.ascent = -rows.top;
  face.descent = rows.bottom;
  face.y_offset = face.ascent - drop;
}

Shift shift_from_cell(const Shape& glyph, const Typeface& face) {
  const Rect ink = ink_of(glyph);
  if (ink.empty()) return {};
  const Rect cell = cell_of(glyph, face);
  const auto least = [](int from, int to) { return std::min(std::max(from, 0), to); };
  return {least(ink.right - cell.right, ink.left - cell.left),
          least(ink.bottom - cell.bottom, ink.top - cell.top)};
}

}  // namespace tafnt
