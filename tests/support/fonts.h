// Fonts for tests. A glyph is drawn as rows of # and ., with a space between rows.
#pragma once

#include <ostream>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "core/strings.h"
#include "io/paths.h"
#include "tafnt/tafnt.h"

namespace tafnt {

void PrintTo(const Glyph& glyph, std::ostream* out);
void PrintTo(const Font& font, std::ostream* out);

namespace test {

Glyph glyph(std::string_view rows);
std::string art(const Bitmap& glyph);

/// A menu font's glyph: # is the full face, o the outline, and + any other shade.
std::string shades(const Shape& glyph);

/// Index 0 is ., 1 is #, and the others are digits.
std::string art(const Picture& picture);

Font font_of(const std::vector<std::pair<int, std::string_view>>& glyphs);

Bytes saved(Typeface face, std::string_view format, std::string_view name = "Test");

/// Any header, any code page, and sizes from the whole range, but small enough for a .fnt.
Font random_font(std::mt19937& random);

/// Every slot filled, at 255 x 255. It fits a .fnt because most glyphs are alike.
Font largest_font();

/// The picture's pixels as an editor would hand them over.
std::vector<Color> colors_of(const Picture& picture);

/// A BDF glyph whose box has its lower left corner at (x, y).
std::string bdf_glyph(int code, int advance, int x, int y, std::string_view rows);

/// Ascent 3 and descent 1, unless `properties` says otherwise.
std::string bdf_font(std::string_view glyphs, std::string_view properties = "");

}  // namespace test
}  // namespace tafnt
