// Adds a language to the game's Translate.tdf.
#pragma once

#include "game/language/passages.h"

namespace tafnt::language {

/// `table` with the values among `passages`, and every other byte as it was. A value that the
/// language has already is replaced. Throws Error if the game could not read `table`.
std::string with_language(std::string_view table, std::string_view language,
                          const Passages& passages, std::string_view line_end, Log& log);

/// `table`, which ends its last line, with a comment that names the language's code page.
std::string with_page_note(std::string table, std::string_view language, const CodePage& page,
                           std::string_view line_end);

/// Null if `table` has no such comment.
const CodePage* noted_page(std::string_view table, std::string_view language);

}  // namespace tafnt::language
