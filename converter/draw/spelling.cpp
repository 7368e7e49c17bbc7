#include "draw/spelling.h"

#include <algorithm>

#include "core/message.h"
#include "core/shapes.h"
#include "core/strings.h"
#include "shape/letters/recognize.h"

namespace tafnt {

std::string ends_a_message(char32_t character) {
  return character_name(character) + " is byte 0xFF, at which a briefing or a message box ends";
}

char32_t Speller::shown_at(std::uint8_t code) {
  if (code <= '~') return face_.codepage->decode(code);
  if (!shown_) {
    const CodePage* named = face_.origin.named_page;
    std::optional<Typeface> as_named;
    if (named) as_named.emplace(face_).codepage = named;
    shown_ = letters::shown_characters(as_named ? *as_named : face_);
  }
  return (*shown_)[code];
}

bool Speller::is_stand_in(std::uint8_t code) {
  const CodePage& page = *face_.codepage;
  return code > '~' && code != end_of_message && !page.is_raw() && !is_letter(page.decode(code)) &&
         face_.glyphs[code] && same_drawing(face_.glyphs[code], face_.glyphs[end_of_message]) &&
         shown_at(end_of_message) == page.decode(end_of_message);
}

Spelling Speller::of_character(char32_t character) {
  const auto code = face_.codepage->encode(character);
  if (!code) return {code, Spelling::page};
  if (!face_.glyphs[*code]) {
    return {code, Spelling::glyph, face_.drawn(*code) && *code >= ' ' ? "a box" : ""};
  }
  const char32_t shown = shown_at(is_stand_in(*code) ? end_of_message : *code);
  if (letters::serves(shown, character)) return {code};
  const bool is_blank = shown == 0xA0 || is_control(shown);
  return {code, Spelling::likeness,
          shown == letters::no_character ? "a box"
          : is_blank                     ? character_name(shown)
                                         : to_utf8(shown)};
}

Spelling Speller::of_byte(std::uint8_t code) {
  return is_stand_in(code) ? Spelling{code} : of_character(face_.codepage->decode(code));
}

std::optional<Mojibake> find_mojibake(std::string_view text, const CodePage& page) {
  const auto first = std::ranges::find_if(text, [](unsigned char byte) { return byte > 0x7F; });
  if (first == text.end() || !is_utf8(text)) return std::nullopt;
  const std::size_t offset = first - text.begin();
  std::string_view rest = text.substr(offset);
  const char32_t meant = take_utf8(rest)[0];
  std::string drawn;
  for (const char byte : to_utf8(meant)) drawn += to_utf8(page.decode(byte));
  return Mojibake{
      offset,
      fmt::format("the text is still UTF-8, not {}: the game would draw {} as {}", page.name,
                  meant == 0xFEFF ? "its byte order mark" : character_name(meant), drawn)};
}

}  // namespace tafnt
