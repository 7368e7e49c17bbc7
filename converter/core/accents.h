// Letters that Unicode makes of a base and an accent.
#pragma once

#include <span>

namespace tafnt {

struct Accented {
  char32_t letter;
  char32_t base;  ///< May be accented itself.
  char32_t accent;
};

/// Those of all our code pages, sorted by letter.
std::span<const Accented> accented_letters();

/// Null for any other character.
const Accented* find_accented(char32_t letter);
const Accented* find_accented(char32_t base, char32_t accent);

}  // namespace tafnt
