// Which byte draws a character, and why the game would drop one. `render` and `check` share it.
#pragma once

#include <cstdint>
#include <optional>

#include "tafnt/typeface.h"

namespace tafnt {

struct Spelling {
  enum Lack { nothing, page, glyph };

  std::optional<std::uint8_t> code;  ///< None if the code page lacks the character.
  Lack lack = nothing;
};

inline Spelling spell(const Typeface& face, char32_t character) {
  const auto code = face.codepage->encode(character);
  if (!code) return {code, Spelling::page};
  return {code, face.glyphs[*code] ? Spelling::nothing : Spelling::glyph};
}

}  // namespace tafnt
