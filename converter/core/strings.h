// Small facts about characters, and conversions of names.
#pragma once

#include <string>
#include <string_view>

#include "tafnt/unicode.h"

namespace tafnt {

/// Whether this is an accent that Unicode stores apart from its letter.
constexpr bool is_combining_accent(char32_t c) { return c >= 0x300 && c < 0x370; }

/// Control codes, and the marks that break a line or turn its direction.
constexpr bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0x200E || c == 0x200F ||
         (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

/// Whether a character of one of our code pages belongs to an alphabet. The florin does not.
constexpr bool is_letter(char32_t c) {
  const bool accent = (c >= 0x2B0 && c < 0x386) || c == U'×' || c == U'÷' || c == U'ƒ';
  return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= 0xC0 && c < 0x2000 && !accent);
}

/// "é (U+00E9)", or only the number for a character that has no shape.
std::string character_name(char32_t character);

/// ASCII letters in lower case, which is how the game compares names.
std::string fold_case(std::string_view text);

/// Up to the first bad sequence.
std::string to_utf8(std::u16string_view text);
std::string to_utf8(std::u32string_view text);
std::u32string from_utf8(std::string_view text);

bool is_utf8(std::string_view text);

/// Printable ASCII, for formats that hold no more: é becomes u00E9.
std::string to_ascii(std::string_view text);

/// `text` in UTF-8, whether it is that already or Windows-1252, as a font's notices may be.
std::string as_utf8(std::string_view text);

}  // namespace tafnt
