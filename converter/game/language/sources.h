// A translator's files.
#pragma once

#include "game/language/passages.h"

namespace tafnt::language {

/// The values and the briefings, in UTF-8. Fills in `result.used` and `result.unused`.
Passages read_sources(const Path& texts, const LocalizeOptions& options, Localization& result,
                      Log& log);

}  // namespace tafnt::language
