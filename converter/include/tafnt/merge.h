// Adds the glyphs of one font to another.
#pragma once

#include "tafnt/load.h"

namespace tafnt {

/// Takes from the font file `donor` the codes that `base` lacks, or else `options.codes`. Baselines
/// align, and each glyph of `base` stays on the same screen pixels. The options shape the donor,
/// but a y offset is the result's. The code page is the options', else the base's if that is not
/// the default, else the donor's.
Font merge_fonts(Font base, ByteView donor, Notices& notices, LoadOptions options = {});

}  // namespace tafnt
