// Loading, for the library's own use.
#pragma once

#include "tafnt/load.h"

namespace tafnt {

/// load_font() without the refusal of a font that has none of the wanted codes.
Loaded load_perhaps_empty(ByteView file, Notices& notices, const LoadOptions& options);

}  // namespace tafnt
