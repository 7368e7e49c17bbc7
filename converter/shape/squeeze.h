#pragma once

#include "tafnt/error.h"
#include "tafnt/metrics.h"

namespace tafnt {

/// Brings the `wanted` glyphs of a 1-bit font into the rows of `frame`, and leaves them on their
/// baseline: a capital is shortened under its accent, and a tail that is too long is too.
void squeeze(Typeface& face, const Frame& frame, const CodeSet& wanted, Notices& notices);

}  // namespace tafnt
