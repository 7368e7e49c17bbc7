// What a font file does not state, measured from its glyphs.
#pragma once

#include "tafnt/typeface.h"

namespace tafnt {

/// How a font's text sits in its rows.
struct Frame {
  int height = 0;
  int y_offset = 0;
  int baseline = 0;    ///< Rows from the top down to the foot of the capitals.
  int cap_height = 0;  ///< Rows that the capitals fill.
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
