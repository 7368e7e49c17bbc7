// Pictures to look at.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tafnt/error.h"
#include "tafnt/picture.h"
#include "tafnt/text.h"
#include "tafnt/typeface.h"

namespace tafnt {

struct Style {
  Color foreground{0, 0, 0};  ///< Of a 1-bit font. A menu font has its own colours.
  Color background{255, 255, 255};
  int scale = 1;
};

struct TextStyle : Style {
  std::optional<Color> shadow;              ///< The game draws a label's at (+1, +3).
  std::int64_t max_width = no_width_limit;  ///< Of each line, before scaling.
  std::int64_t wrap = no_width_limit;       ///< Longer lines are broken as by wrap_text().
  TextEncoding encoding = TextEncoding::utf8;
};

/// Draws lines by the game's rules, in a picture just large enough. For a 1-bit font, index
/// bit 0 is the text and bit 1 its shadow. A warning names characters that the code page or the
/// font lacks, and those whose glyphs show another.
Picture render_text(const Typeface& face, const std::vector<std::string>& lines, Notices& notices,
                    const TextStyle& style = {});

/// As wide as the glyph's advance and as high as the font.
Picture render_glyph(const Typeface& face, int slot, const Style& style = {});

/// A square of about `side` pixels, filled with as many glyphs as fit, from "A" on.
Picture render_thumbnail(const Typeface& face, int side, const Style& style = {});

/// A specimen of 16 columns, labelled in hexadecimal, without the rows that have no glyph.
Picture render_sheet(const Typeface& face, const Style& style = {});

}  // namespace tafnt
