// The blank between letters and between words, which the game leaves to the font.
#pragma once

#include "tafnt/error.h"
#include "tafnt/options.h"

namespace tafnt {

/// An advance that suits the font's letters, or its height if it has none.
int space_width(const Typeface& face);

/// Gives a font that has letters or digits a space, if it has none.
void add_space(Typeface& face, Notices& notices);

/// Whether the gap between letters is at their right, as in every retail font.
bool has_gaps_at_right(const Typeface& face);

/// Gives every glyph a gap at its right. In a small font of varying widths, where bearings are too
/// coarse to be even, that is all the room that a letter has; and its space is at least the
/// model's.
void space_like(Typeface& face, const Frame& model);

/// Hinting often leaves the gap at the left, and then a glyph would touch another font's next one.
void move_gaps_to_right(Typeface& face, Fit fit, Notices& notices);

}  // namespace tafnt
