// From FreeType's outlines and bitmaps to our glyphs.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "tafnt/typeface.h"

namespace tafnt::freetype {

/// A grey pixel is ink from half on.
Bitmap mask_of(const FT_Bitmap& bitmap);

/// Each stroke `extra` pixels wider, except where that would close a gap of the glyph.
Bitmap smeared(Bitmap mask, int extra);

/// Moves the two dots of a diaeresis, or the strokes of a quote, at least `gap` apart.
void part_twins(FT_Outline& outline, FT_Pos gap);

/// Draws an outline at whichever quarter of a pixel keeps its stems the sharpest.
Shape sharpest_coverage(FT_Library library, FT_Outline& outline);

/// Gives ink to each dot or hairline of `outline` that fell between the pixels of `glyph`.
void restore_lost_pieces(Shape& glyph, FT_Outline& outline);

/// The ink of both, with the advance of the first.
Shape overlaid(const Shape& lower, const Shape& upper);

}  // namespace tafnt::freetype
