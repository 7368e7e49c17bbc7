#pragma once

#include "tafnt/extract.h"

namespace tafnt {

/// As fonts_in_game(), for a folder that is open already.
FoundFonts fonts_in(const GameFolder& game, const Path& folder);

}  // namespace tafnt
