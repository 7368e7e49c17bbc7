// A TA font from whatever FreeType opens.
#pragma once

#include <optional>

#include "tafnt/load.h"

namespace tafnt {

/// Nothing if the file is not one of FreeType's.
std::optional<Loaded> import_face(ByteView file, const LoadOptions& options, Notices& notices);

}  // namespace tafnt
