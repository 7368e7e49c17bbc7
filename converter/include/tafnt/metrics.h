// What a font file does not state, measured from its glyphs.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tafnt/typeface.h"

namespace tafnt {

/// The colours of a menu font, as indexes into the game's palette.
struct MenuStyle {
  std::vector<std::uint8_t> shades;     ///< From the faintest to that of a letter's full face.
  std::optional<std::uint8_t> outline;  ///< One pixel thick, all round.
  int height = 0;                       ///< As Typeface::menu_height; 0 leaves it to the letters.
};

/// How a font's text sits in its rows.
struct Frame {
  int height = 0;
  int y_offset = 0;
  int baseline = 0;         ///< Rows from the top down to the foot of the capitals.
  int cap_height = 0;       ///< Rows that the capitals fill, without any outline.
  double stem = 0;          ///< The width of a small letter's upright stroke; 0 if unknown.
  double letter_width = 0;  ///< The mean width of the ink of common letters; 0 if unknown.
  int space = 0;            ///< Its advance.
  std::optional<MenuStyle> menu = {};
};

/// Takes the commonest top and bottom of A to Z, or of all glyphs if those have no ink.
Frame frame_of(const Typeface& face);

/// Of the glyphs that have a code. All zero for a font without any.
struct Widths {
  int min = 0;
  int max = 0;
  double mean = 0;
};

Widths widths_of(const Typeface& face);

}  // namespace tafnt
