// The rules that a language's text must keep in the game.
#pragma once

#include "game/language/passages.h"
#include "game/language/roles.h"

namespace tafnt::language {

/// Where passages are to be shown.
struct Setting {
  const CodePage& page;  ///< Theirs.
  const Cast& cast;
  const GameFolder& game;
  bool was_localized;  ///< Then a byte that the page lacks stands in for 0xFF.
  Remedy remedy;       ///< For a letter.
};

/// Logs what would go wrong.
void audit(const Passages& passages, const Setting& setting, Log& log);

}  // namespace tafnt::language
