// Finds what would go wrong in the game. A Notice::Level::fault would show there.
#pragma once

#include "tafnt/bytes.h"
#include "tafnt/error.h"
#include "tafnt/font.h"

namespace tafnt {

/// Reports a missing space, missing ASCII, and a font too large for a .fnt. Damage is the
/// reader's to report: load the font with OnDamage::salvage.
void check_font(const Font& font, Notices& findings);

enum class TextEncoding { utf8, codepage };

/// Reports each character of `text` that the game would drop, at its first line. Throws Error
/// for bad UTF-8.
void check_text(const Font& font, ByteView text, TextEncoding encoding, Notices& findings);

}  // namespace tafnt
