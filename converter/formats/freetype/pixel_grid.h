// Pixel fonts that are stored as outlines. Face::find_pixel_grid() is defined beside these.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

namespace tafnt::freetype {

struct PixelGrid {
  double side = 0;  ///< From one square to the next, in the font's units.
  double bleed =
      0;  ///< How much larger than that a square is, as a share of it. Negative for gaps.
};

/// A length or a place in the font's units, in its pixels. Some fonts lie half a pixel off the
/// grid, and those must all round one way.
int grid_steps(FT_Pos units, double side);

/// Turns a glyph that was loaded in the font's units into one of whole pixels, `multiple` for each
/// square.
void snap_to_grid(FT_GlyphSlotRec& glyph, PixelGrid grid, int multiple);

}  // namespace tafnt::freetype
