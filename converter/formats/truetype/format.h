// TrueType whose outlines are a bitmap font's pixels, as a row of the table.
#pragma once

#include "formats/table.h"

namespace tafnt::truetype {

/// Only for a font that tafnt wrote. Any other is left to the row for FreeType.
bool sniff(ByteView file);
Typeface read(ByteView file, const Request& request, Notices& notices);
Bytes write(const Typeface& face, Notices& notices);

}  // namespace tafnt::truetype
