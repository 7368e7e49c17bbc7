// Where a menu font's glyphs lie in its rows.
#pragma once

#include "core/shapes.h"

namespace tafnt {

/// The tallest I, which keeps a menu font's rows within a grid's.
inline constexpr int max_menu_height = 120;

/// Sets a menu font's rows to hold its glyphs, and accents and descenders that it may yet get.
/// No glyph moves on the screen.
void settle_menu_rows(Typeface& face);

struct Shift {
  int x = 0;
  int y = 0;

  bool operator==(const Shift&) const = default;
};

/// How far the game draws a menu font's glyph from where its cell can hold it.
Shift shift_from_cell(const Shape& glyph, const Typeface& face);

}  // namespace tafnt
