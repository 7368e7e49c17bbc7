// The rules that a language's text must keep in the game.
#pragma once

#include <map>

#include "game/language/passages.h"
#include "tafnt/typeface.h"

namespace tafnt::language {

/// A font that draws translated text.
struct Role {
  std::string_view path;
  bool draws_values;
  bool draws_briefings;
};

inline constexpr Role roles[] = {
    {"anims/hattfont11.gaf", true, false}, {"anims/hattfont12.gaf", true, false},
    {"fonts/CONSOLE.FNT", true, false},    {"fonts/SMLFONT.FNT", true, false},
    {"fonts/ARMFONT.FNT", false, true},    {"fonts/COREFONT.FNT", false, true},
};

/// The fonts that are at hand, by their roles. All are in one code page.
using Cast = std::map<const Role*, Typeface>;

/// The file that the game would load for a role; if there is none, null, and a warning.
const GameFolder::File* file_for(const Role& role, const GameFolder& game, const Path& folder,
                                 std::string_view language, Log& log);

/// A file's name in messages.
Path label_of(const GameFolder::File& file);

/// Logs what would go wrong with passages that are in `page`. `remedy` is that for a letter.
void audit(const Passages& passages, const CodePage& page, const Cast& cast, const GameFolder& game,
           Remedy remedy, Log& log);

}  // namespace tafnt::language
