// The look of a menu font. A letter's shades are its coverage, and its outline follows from that.
#pragma once

#include "core/shapes.h"
#include "tafnt/metrics.h"

namespace tafnt {

/// The tallest I, which keeps a menu font's rows within a grid's.
inline constexpr int max_menu_height = 120;

/// Beige in a dark outline.
MenuStyle retail_style();

/// Taken from the letters and digits.
MenuStyle style_of(const Typeface& face);

/// The coverage of a menu font's glyph, without its outline.
Shape undressed(const Shape& glyph, const MenuStyle& style);

/// A glyph of coverage or plain ink in the style's colours. Its advance is the width of the result,
/// with a gap if there is no outline to make one. A blank glyph stays as it is.
Shape dressed(const Shape& glyph, const MenuStyle& style);

/// The pixels that are about half covered or more, as plain ink.
Shape solid_part(const Shape& coverage);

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
