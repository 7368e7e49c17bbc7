// What a grid holds besides glyphs, as one column of pixels a byte: the header strip, and a menu
// font's footer.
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
  Font font;            ///< Without glyphs.
  int menu_height = 0;  ///< 0 for a 1-bit font.
};

int footer_size(const Typeface& face);

void draw(Picture& picture, const Typeface& face, Layout layout);

/// Nothing if the strip is damaged. Throws Error for a strip of a later version.
std::optional<Header> read(const Canvas& canvas, Notices& notices);

/// A menu font whose glyphs have only their shifts, as their left and top. Throws Error if the
/// footer is damaged.
Typeface read_footer(const Canvas& canvas, const Header& header);

}  // namespace tafnt::grid::strip
