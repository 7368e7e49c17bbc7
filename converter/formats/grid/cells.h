// Reads the glyphs of a grid.
#pragma once

#include "formats/grid/canvas.h"

namespace tafnt::grid {

/// Fills in the glyphs of a 1-bit font. Throws Error, naming the cell where there is one.
void read_ink_cells(const Canvas& canvas, Layout layout, Font& font, OnDamage on_damage,
                    Notices& notices);

/// The same for a menu font, whose glyphs have their shifts already.
void read_menu_cells(const Canvas& canvas, Layout layout, Typeface& face);

}  // namespace tafnt::grid
