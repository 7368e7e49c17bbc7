// Turns shades into 1 bit without breaking a stroke.
#pragma once

#include "tafnt/bitmap.h"

namespace tafnt {

/// A pixel of `shades`, which has rows of `width`, is ink from `strong` on. From `seen` on it is
/// ink too if it is the middle of a faint stroke, or if a stroke would fall apart without it.
Bitmap unbroken_ink(ByteView shades, int width, int seen, int strong);

}  // namespace tafnt
