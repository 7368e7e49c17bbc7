// The header strip: what a grid holds besides glyphs, as one column of pixels a byte.
#pragma once

#include <optional>

#include "formats/grid/canvas.h"

namespace tafnt::grid::strip {

inline constexpr int x = 1;
inline constexpr int y = 1;
inline constexpr int width = 12;
inline constexpr int height = 8;

struct Header {
  Layout layout;
  Font font;  ///< Without glyphs.
};

void draw(Picture& picture, const Typeface& face, Layout layout);

/// Nothing if the strip is damaged. Throws Error for a strip of a later version.
std::optional<Header> read(const Canvas& canvas, Notices& notices);

}  // namespace tafnt::grid::strip
