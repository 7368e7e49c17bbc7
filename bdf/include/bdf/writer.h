// Writes BDF 2.1.
#pragma once

#include <string>

#include "bdf/font.h"

namespace bdf {

/// Glyphs keep their order and are named `uniXXXX`. A control character in the name or in a
/// property becomes a space, so that no text can start a line of its own.
std::string write(const Font& font);

}  // namespace bdf
