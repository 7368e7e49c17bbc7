#include "tafnt/unicode.h"

#include <fmt/core.h>

#include <algorithm>
#include <locale>

#include "core/strings.h"
#include "tafnt/codepage.h"

namespace tafnt {
namespace {

/// Made on its own, because to set up a whole locale would take a twentieth of a short run.
template <typename Unit>
struct Utf8Codec : std::codecvt<Unit, char8_t, std::mbstate_t> {};

template <typename Unit>
std::string encoded(std::basic_string_view<Unit> text) {
  std::u8string bytes(4 * text.size(), u8'\0');
  const Unit* from_stop = nullptr;
  char8_t* to_stop = bytes.data();
  std::mbstate_t state{};
  Utf8Codec<Unit>().out(state, text.data(), text.data() + text.size(), from_stop, bytes.data(),
                        bytes.data() + bytes.size(), to_stop);
  return {bytes.data(), to_stop};
}

bool is_printable_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

std::string escape_bytes(std::string_view bytes) {
  std::string escaped;
  for (const unsigned char byte : bytes) escaped += fmt::format("\\x{:02X}", byte);
  return escaped;
}

}  // namespace

std::u32string take_utf8(std::string_view& text) {
  constexpr std::size_t longest_piece = 4096;
  std::u32string piece(std::min(text.size(), longest_piece), U'\0');
  const auto* const from = reinterpret_cast<const char8_t*>(text.data());
  const char8_t* from_stop = from;
  char32_t* to_stop = piece.data();
  std::mbstate_t state{};
  Utf8Codec<char32_t>().in(state, from, from + text.size(), from_stop, piece.data(),
                           piece.data() + piece.size(), to_stop);
  text.remove_prefix(from_stop - from);
  piece.resize(to_stop - piece.data());
  return piece;
}

std::string to_utf8(std::u32string_view text) { return encoded(text); }

std::string to_utf8(char32_t character) { return to_utf8(std::u32string_view(&character, 1)); }

std::string to_utf8(std::u16string_view text) { return encoded(text); }

std::u32string from_utf8(std::string_view text) {
  std::u32string all;
  for (std::u32string piece; !(piece = take_utf8(text)).empty();) all += piece;
  return all;
}

bool is_utf8(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return true;
  while (!take_utf8(text).empty()) continue;
  return text.empty();
}

std::string as_utf8(std::string_view text) {
  if (is_utf8(text)) return std::string(text);
  std::string converted;
  for (const char byte : text) converted += to_utf8(default_codepage().decode(byte));
  return converted;
}

std::string to_ascii(std::string_view text) {
  if (is_printable_ascii(text)) return std::string(text);
  std::string ascii;
  for (const char32_t c : from_utf8(printable(text))) {
    if (c == U'©' || c == U'®') {
      ascii += c == U'©' ? "(c)" : "(R)";
    } else {
      ascii += c <= '~' ? to_utf8(c) : fmt::format("u{:04X}", static_cast<std::uint32_t>(c));
    }
  }
  return ascii;
}

std::string character_name(char32_t character) {
  std::string number = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
  if (character == ' ') return fmt::format("space ({})", number);
  if (character == 0xA0) return fmt::format("no-break space ({})", number);
  if (is_combining_accent(character)) return fmt::format("a combining accent ({})", number);
  if (character == '\t') return fmt::format("tab ({})", number);
  return is_control(character) ? number : fmt::format("{} ({})", to_utf8(character), number);
}

std::string printable(std::string_view text) {
  if (is_printable_ascii(text)) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const std::u32string piece = take_utf8(text);
    for (const char32_t c : piece) safe += is_control(c) ? escape_bytes(to_utf8(c)) : to_utf8(c);
    if (!piece.empty()) continue;
    safe += escape_bytes(text.substr(0, 1));
    text.remove_prefix(1);
  }
  return safe;
}

std::string fold_case(std::string_view text) {
  std::string folded(text);
  for (char& c : folded) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
  return folded;
}

}  // namespace tafnt
