// What the game would draw for a character or a byte. `render`, `check` and `localize` share it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "tafnt/typeface.h"

namespace tafnt {

/// The game's briefings and message boxes end at this byte.
inline constexpr std::uint8_t end_of_message = 0xFF;

/// Says so of the character that has that byte.
std::string ends_a_message(char32_t character);

/// No report names more characters that would go wrong.
inline constexpr std::size_t max_listed_characters = 10'000;

struct Spelling {
  enum Lack {
    nothing,
    page,      ///< The code page has no byte for the character.
    glyph,     ///< The font has none at that byte.
    likeness,  ///< Its glyph shows something else.
  };

  std::optional<std::uint8_t> code;
  Lack lack = nothing;
  std::string shown = {};  ///< What is drawn instead: a character, "a box", or nothing.
};

class Speller {
 public:
  explicit Speller(const Typeface& face) : face_(face) {}

  Spelling of_character(char32_t character);

  /// For text that is in the code page already, which may use a stand-in.
  Spelling of_byte(std::uint8_t code);

  /// Whether a byte that is no letter's has been given the glyph of `end_of_message`.
  bool is_stand_in(std::uint8_t code);

 private:
  char32_t shown_at(std::uint8_t code);

  const Typeface& face_;
  std::optional<std::array<char32_t, code_count>> shown_;  ///< Worked out at the first need.
};

struct Mojibake {
  std::size_t offset;  ///< Of the first character beyond ASCII.
  std::string text;    ///< Says how the game would draw it.
};

/// Finds out a text that should be in `page` but is still UTF-8.
std::optional<Mojibake> find_mojibake(std::string_view text, const CodePage& page);

}  // namespace tafnt
