// BDF, in the dialect that font tools give back unharmed, as a row of the table.
#pragma once

#include "formats/table.h"

namespace tafnt::bdf_format {

bool sniff(ByteView file);
Typeface read(ByteView file, const Request& request, Notices& notices);
Bytes write(const Typeface& face, Notices& notices);

}  // namespace tafnt::bdf_format
