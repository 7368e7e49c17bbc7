// Code pages. The game has none: a code page is only how we label a font's bytes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace tafnt {

/// A one-to-one map between bytes and characters. Control codes and holes keep their own value.
struct CodePage {
  std::string_view name;                     ///< Such as "cp1251" or "iso8859-2".
  int number;                                ///< Windows's identifier; 0 for "raw".
  int windows;                               ///< That of the Windows page of its script.
  std::array<char16_t, 256> characters;      ///< By byte.
  std::array<std::uint8_t, 256> char_order;  ///< All bytes, sorted by their characters.
  std::string_view holes;      ///< The bytes to which the standard gives no character.
  std::string_view languages;  ///< Such as "Baltic: Estonian, Latvian, Lithuanian".

  char32_t decode(std::uint8_t byte) const { return characters[byte]; }
  std::optional<std::uint8_t> encode(char32_t character) const;
  bool is_hole(std::uint8_t byte) const {
    return holes.find(static_cast<char>(byte)) != std::string_view::npos;
  }
  bool is_raw() const { return number == 0; }
  /// Whether a font in this page was given it on purpose. Any font passes for cp1252 or raw.
  bool is_chosen() const { return number != 1252 && !is_raw(); }
};

std::span<const CodePage> codepages();

/// Windows-1252.
const CodePage& default_codepage();

/// Looks up any usual spelling: "cp1251", "Windows-1251", "1251", "latin2", "KOI8-R". Null if
/// there is no such page.
const CodePage* find_codepage(std::string_view name);
const CodePage* find_codepage(int number);

/// As find_codepage(), but throws Error, listing the names.
const CodePage& parse_codepage(std::string_view name);

}  // namespace tafnt
