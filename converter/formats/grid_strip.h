// The header strip: what a grid holds besides glyphs, as one column of pixels a byte.
#pragma once

#include <optional>

#include "tafnt/grid.h"

namespace tafnt::strip {

inline constexpr int x = 1;
inline constexpr int y = 1;
inline constexpr int width = 12;
inline constexpr int height = 8;

void draw(Picture& picture, const Font& font, GridLayout layout);

/// The layout and a font without glyphs, or nothing if the strip is damaged. Throws Error for a
/// strip of a later version.
std::optional<Grid> read(const Picture& tones);

}  // namespace tafnt::strip
