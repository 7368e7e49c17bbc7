// The rules that a language's text must keep in the game.
#pragma once

#include "game/language/passages.h"
#include "game/language/roles.h"

namespace tafnt::language {

/// Logs what would go wrong with passages that are in `page`. `remedy` is that for a letter.
void audit(const Passages& passages, const CodePage& page, const Cast& cast, const GameFolder& game,
           Remedy remedy, Log& log);

}  // namespace tafnt::language
