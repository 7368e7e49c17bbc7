#pragma once

#include "tafnt/typeface.h"

namespace tafnt {

/// Enlarges a font and its y offset. A whole factor is exact. With a fraction, rows and columns are
/// repeated where that keeps equal strokes equal. Throws Error if the font would be too large.
void scale_font(Typeface& face, double factor);

}  // namespace tafnt
