// Finds the grid in a picture, and says what was done to one that cannot be read.
#pragma once

#include "draw/raster.h"
#include "tafnt/grid.h"

namespace tafnt::grid {

/// As read_grid(), for pixels of any kind.
Grid read_raster(const Raster& pixels, Notices& notices, OnDamage on_damage);

}  // namespace tafnt::grid
