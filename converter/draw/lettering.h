// A small built-in font that has the characters of our code pages, for labels and hints.
#pragma once

#include "tafnt/typeface.h"

namespace tafnt {

inline constexpr int lettering_advance = 6;
inline constexpr int lettering_cap_height = 7;

/// Empty for a character that the font lacks.
Shape lettering(char32_t character);

}  // namespace tafnt
