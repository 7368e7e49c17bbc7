// The game's 256 colours.
#pragma once

#include <cstdint>

#include "tafnt/color.h"

namespace tafnt {

Color palette_color(std::uint8_t index);

/// Of equally near ones, the first.
std::uint8_t nearest_in_palette(Color color);

}  // namespace tafnt
