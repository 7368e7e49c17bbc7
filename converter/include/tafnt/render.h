// Pictures to look at.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tafnt/error.h"
#include "tafnt/font.h"
#include "tafnt/picture.h"
#include "tafnt/text.h"

namespace tafnt {

struct Style {
  Color foreground{0, 0, 0};
  Color background{255, 255, 255};
  int scale = 1;

  /// The background, then the ink as it looks over that.
  std::vector<Color> palette() const { return {background, over(foreground, background)}; }
};

struct TextStyle : Style {
  std::optional<Color> shadow;              ///< The game draws a label's at (+1, +3).
  std::int64_t max_width = no_width_limit;  ///< Of each line, before scaling.
};

/// Draws UTF-8 lines by the game's rules, in a picture just large enough. Index bit 0 is the text
/// and bit 1 its shadow. Characters that the code page or the font lacks are named in a warning.
Picture render_text(const Font& font, const std::vector<std::string>& lines, Notices& notices,
                    const TextStyle& style = {});

Picture render_glyph(const Glyph& glyph, const Style& style = {});

/// A square of about `side` pixels, filled with as many glyphs as fit, from "A" on.
Picture render_thumbnail(const Font& font, int side, const Style& style = {});

/// A specimen of 16 columns, labelled in hexadecimal, without the rows that have no glyph.
Picture render_sheet(const Font& font, const Style& style = {});

}  // namespace tafnt
