// Whatever FreeType opens, as a row of the table.
#pragma once

#include "formats/table.h"

namespace tafnt::freetype {

class Face;

bool sniff(ByteView file);
Typeface read(ByteView file, const Request& request, Notices& notices);

/// The same for a face that is open already.
Typeface read_face(Face& face, const Request& request, Notices& notices);

}  // namespace tafnt::freetype
