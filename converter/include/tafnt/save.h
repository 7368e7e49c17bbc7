// Turns a Font into the bytes of a file.
#pragma once

#include <optional>
#include <string_view>

#include "tafnt/bytes.h"
#include "tafnt/font.h"

namespace tafnt {

enum class Format { fnt, bdf, png };

/// "fnt", "bdf" or "png".
std::string_view extension(Format format);

/// The reverse, in any letter case.
std::optional<Format> find_format(std::string_view name);

/// Only BDF uses `family`. Throws Error if the font is empty or too large for the format.
Bytes save_font(const Font& font, Format format, std::string_view family);

}  // namespace tafnt
