// The game's own format.
#pragma once

#include "tafnt/bytes.h"
#include "tafnt/error.h"
#include "tafnt/font.h"

namespace tafnt {

/// Decodes a TA font. Throws Error, saying what else the file is or where it is damaged.
Font read_fnt(ByteView bytes, Notices& notices);

/// Encodes a font in the retail layout, with a tag if it names a code page. The placeholder is left
/// out if only that makes the rest fit. Throws Error if the font is empty or too large.
Bytes write_fnt(const Font& font, Notices& notices);
Bytes write_fnt(const Font& font);

}  // namespace tafnt
