// How one font's glyphs enter another.
#pragma once

#include "shape/request.h"
#include "tafnt/error.h"

namespace tafnt {

/// Leaves `donor` with only the wanted glyphs, in the code page and on the baseline of
/// `request.joins`.
void adapt_donor(Typeface& donor, Request request, Notices& notices);

/// Moves all glyphs of an adapted donor into `base`, with the rows that they need and the credits.
void take_glyphs(Typeface& base, Typeface donor);

}  // namespace tafnt
