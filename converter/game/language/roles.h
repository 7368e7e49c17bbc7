// The fonts that draw translated text.
#pragma once

#include <map>

#include "game/language/findings.h"
#include "tafnt/typeface.h"

namespace tafnt::language {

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

}  // namespace tafnt::language
