// Puts a translation into a code page.
#pragma once

#include "game/language/passages.h"
#include "tafnt/codepage.h"

namespace tafnt::language {

/// Replaces characters that no code page has by ones that look the same, in UTF-8 passages.
void use_look_alikes(Passages& passages, Log& log);

/// The first Windows page that holds the most of these passages, which are UTF-8.
const CodePage& best_page(const Passages& passages);

/// Each text goes into `page`, and each English name into Windows-1252, as the game has them. A
/// character that has no byte is logged and left out.
void encode(Passages& passages, const CodePage& page, Log& log);

}  // namespace tafnt::language
