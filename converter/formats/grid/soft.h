// Reads a cell that has colours between black, white and the backdrop.
#pragma once

#include "formats/grid/canvas.h"

namespace tafnt::grid {

struct SoftCell {
  Bitmap ink;             ///< As large as the cell.
  bool was_soft = false;  ///< Whether any paint was neither clearly ink nor clearly none.
};

/// Paint is ink from half its strength on, and fainter paint too where a stroke would break without
/// it. `box_width` columns have paper or solid ink.
SoftCell read_soft_cell(const Canvas& canvas, Layout layout, int slot, int box_width);

}  // namespace tafnt::grid
