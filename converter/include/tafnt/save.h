// Turns a font into the bytes of a file.
#pragma once

#include <string_view>

#include "tafnt/bytes.h"
#include "tafnt/error.h"
#include "tafnt/typeface.h"

namespace tafnt {

/// `format` is an extension that "tafnt convert --to" takes, such as "bdf", in any letter case.
/// A font loses its shades, or gains the game's, where the format calls for that.
/// Throws Error for another, and if the font is empty or too large for the format.
Bytes save_font(const Typeface& face, std::string_view format, Notices& notices);

}  // namespace tafnt
