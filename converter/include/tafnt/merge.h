// Adds the glyphs of one font to another.
#pragma once

#include "tafnt/error.h"
#include "tafnt/options.h"
#include "tafnt/typeface.h"

namespace tafnt {

/// Takes from `donor` the codes that `base` lacks, or else `options.codes`. Baselines align, and
/// each glyph of `base` stays on the same screen pixels. The spacing and the fit shape the donor,
/// and a y offset is the result's. The code page is the options', else the base's if it names one,
/// else the donor's; the donor is recoded into it. Throws Error if it has nothing that is wanted.
Typeface merge_fonts(Typeface base, Typeface donor, Notices& notices,
                     const LoadOptions& options = {});

}  // namespace tafnt
