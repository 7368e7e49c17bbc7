// Paint that has strayed out of the cells.
#pragma once

#include <optional>

#include "formats/grid/canvas.h"

namespace tafnt::grid {

struct Spill {
  int x;
  int y;
  std::optional<int> slot;  ///< The cell that it came from, unless it is in a margin.
};

/// The first paint that is in neither a cell nor the strip, and is not a label.
std::optional<Spill> find_spill(const Canvas& canvas, Layout layout);

Error refusal_of(const Spill& spill);

/// The cells alone, in a layout of their own. If paint ran on into a gutter at the right, they are
/// wider, and have it.
struct Mopped {
  Layout layout;
  std::vector<Color> pixels;
};
Mopped mop_up(const Canvas& canvas, Layout layout);

}  // namespace tafnt::grid
