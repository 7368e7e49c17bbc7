// The game's menu fonts, as a row of the table.
#pragma once

#include "formats/table.h"

namespace tafnt::gaf {

/// Any GAF, since only reading one tells a font from a picture.
bool sniff(ByteView file);
Typeface read(ByteView file, const Request& request, Notices& notices);
Bytes write(const Typeface& face, Notices& notices);

}  // namespace tafnt::gaf
