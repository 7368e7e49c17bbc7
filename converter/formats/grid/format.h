// The grid as a PNG file, as a row of the table.
#pragma once

#include "formats/table.h"

namespace tafnt::grid {

bool sniff(ByteView file);
Typeface read(ByteView file, const Request& request, Notices& notices);
Bytes write(const Typeface& face, Notices& notices);

}  // namespace tafnt::grid
