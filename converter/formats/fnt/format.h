// The game's .fnt, as a row of the table.
#pragma once

#include "formats/table.h"

namespace tafnt::fnt {

/// The format has no magic number, so this is true only if nothing is wrong in the table.
bool sniff(ByteView file);
Typeface read(ByteView file, const Request& request, Notices& notices);
Bytes write(const Typeface& face, Notices& notices);

}  // namespace tafnt::fnt
