// A font as a picture to edit. docs/grid.md specifies the layout; users store it.
#pragma once

#include "tafnt/error.h"
#include "tafnt/options.h"
#include "tafnt/picture.h"
#include "tafnt/typeface.h"

namespace tafnt {

struct Grid {
  Typeface face;  ///< May have no glyphs yet.
  int cell_width = 0;
};

/// A cell width with spare columns beside the widest glyph.
int roomy_cell_width(const Typeface& face);

/// Throws Error if a glyph is wider than a cell.
Picture draw_grid(const Typeface& face, int cell_width);

/// Throws Error, naming the cell where there is one. OnDamage::salvage accepts a damaged header
/// strip, and guesses what it held.
Grid read_grid(ColorView pixels, Notices& notices, OnDamage on_damage = OnDamage::refuse);

}  // namespace tafnt
