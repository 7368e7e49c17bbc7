// The name table. Its description holds the font's own values, since editors keep that entry.
#pragma once

#include <string_view>

#include "formats/truetype/sfnt.h"
#include "tafnt/typeface.h"

namespace tafnt::truetype {

inline constexpr int description_id = 10;

// The description is the mark, and then NAME=VALUE for each property. Users store it.
inline constexpr std::string_view description_mark = "Pixel font by tafnt:";
inline constexpr const char* height_property = "_TA_HEIGHT";

Table name_table(const Typeface& face);

/// As the name table stores text.
Table to_utf16(std::string_view text);

}  // namespace tafnt::truetype
