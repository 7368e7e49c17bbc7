// Text as the game measures and draws it. Here `text` is bytes in the font's code page.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "tafnt/error.h"
#include "tafnt/picture.h"
#include "tafnt/typeface.h"

namespace tafnt {

/// How a text that is handed to render_text() or check_text() is stored.
enum class TextEncoding { utf8, codepage };

inline constexpr std::int64_t no_width_limit = std::numeric_limits<std::int64_t>::max();

/// The part of `text` that the game draws: up to a NUL or line feed, and no wider than the limit.
std::string_view visible_text(const Font& font, std::string_view text,
                              std::int64_t max_width = no_width_limit);
std::string_view visible_text(const Typeface& face, std::string_view text,
                              std::int64_t max_width = no_width_limit);

/// The sum of the widths of the visible glyphs. A missing glyph counts 0.
std::int64_t text_width(const Font& font, std::string_view text);
std::int64_t text_width(const Typeface& face, std::string_view text);

/// `text` as lines of at most `width` pixels, broken at spaces, after hyphens except in a menu
/// font, and inside a word that is too wide.
std::vector<std::string_view> wrap_text(const Typeface& face, std::string_view text,
                                        std::int64_t width);

/// Stamps the visible glyphs from (x, y), their top left pixel. Throws Error if they do not fit.
void draw_text(Picture& picture, const Font& font, std::string_view text, int x, int y,
               std::uint8_t bits = 1);

}  // namespace tafnt
