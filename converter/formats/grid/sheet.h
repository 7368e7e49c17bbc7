// Makes a font of a plain picture of glyphs in 16 columns, as many games have.
#pragma once

#include <optional>

#include "tafnt/picture.h"
#include "tafnt/typeface.h"

namespace tafnt::grid {

struct SheetOptions {
  std::optional<int> rows;        ///< Of cells. The default is the count whose lines cut least ink.
  std::optional<int> first_code;  ///< The default is 0, or that of the space for a short sheet.
  bool monospaced = false;        ///< Else each glyph is as wide as its ink and a gap.
};

/// The commonest colour is the paper. Throws Error if the picture cannot be cut so.
Typeface cut_sheet(ColorView sheet, const SheetOptions& options = {});

}  // namespace tafnt::grid
