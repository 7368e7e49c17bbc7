// Tells which glyphs show another character than their code page says.
#pragma once

#include <array>
#include <cstdint>

#include "shape/letters/workshop.h"

namespace tafnt::letters {

/// What a hollow box shows.
inline constexpr char32_t no_character = 0xFFFD;

/// For each byte, the character that its glyph shows: that of the code page, unless it is known to
/// be another. Retail fonts have boxes, and letters of Windows-1252 and code page 437.
std::array<char32_t, code_count> shown_characters(const Typeface& face);

/// Whether a glyph that shows `shown` will do for `wanted`.
bool serves(char32_t shown, char32_t wanted);

/// What the table of retail glyphs knows a glyph by.
std::uint32_t fingerprint(const Shape& glyph, int code);

}  // namespace tafnt::letters
