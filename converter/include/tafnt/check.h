// Finds what would go wrong in the game. A Notice::Level::fault would show there.
#pragma once

#include <optional>
#include <string_view>

#include "tafnt/bytes.h"
#include "tafnt/error.h"
#include "tafnt/options.h"
#include "tafnt/text.h"

namespace tafnt {

/// Reports a missing space, missing ASCII, and a font too large for the game's format.
void check_font(const Typeface& face, Notices& findings);

/// Also reports all damage in a file, and an `extension` that would have the game take it for
/// another format. Returns the font, if any of it can be read.
std::optional<Typeface> check_file(ByteView file, std::string_view extension, LoadOptions options,
                                   Notices& findings);

/// Reports each character of `text` that the game would drop or draw as another, at its first line,
/// and text that is in another encoding.
void check_text(const Typeface& face, ByteView text, TextEncoding encoding, Notices& findings);

}  // namespace tafnt
