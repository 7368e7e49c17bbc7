#include "tafnt/codepage.h"

#include <algorithm>
#include <utility>

#include "core/message.h"
#include "core/strings.h"

namespace tafnt {
namespace {

constexpr CodePage all_pages[] = {
#include "codepages.inc"
};

/// Other names, squeezed. The Win ones are FontForge's.
constexpr std::pair<std::string_view, int> page_aliases[] = {
    {"latin1", 28591},  {"latin2", 28592},    {"latin5", 28599},    {"latin7", 28603},
    {"latin9", 28605},  {"latin0", 28605},    {"ansi", 1252},       {"winroman0", 1252},
    {"winroman", 1252}, {"koi8", 20866},      {"koi81", 20866},     {"tis620", 874},
    {"tis6200", 874},   {"macintosh", 10000}, {"macroman0", 10000}, {"appleroman", 10000},
};

/// In lower case and without punctuation.
std::string squeeze(std::string_view name) {
  std::string letters = fold_case(name);
  std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' ' || c == '.'; });
  return letters;
}

/// Without the makers' prefixes, which "Microsoft-CP1251" and "IBM-437" both have.
std::string bare_name(std::string_view name) {
  std::string bare = squeeze(name);
  for (const std::string_view prefix :
       {"microsoft", "windows", "win", "ms", "ibm", "dos", "oem", "cp", "iso"}) {
    if (bare.starts_with(prefix)) bare.erase(0, prefix.size());
  }
  return bare;
}

}  // namespace

std::optional<std::uint8_t> CodePage::encode(char32_t character) const {
  if (character < 256 && characters[character] == character) return character;
  const auto found = std::ranges::lower_bound(char_order, character, {},
                                              [&](std::uint8_t byte) { return decode(byte); });
  if (found == char_order.end() || decode(*found) != character) return std::nullopt;
  return *found;
}

std::span<const CodePage> codepages() { return all_pages; }

const CodePage& default_codepage() { return all_pages[0]; }

const CodePage* find_codepage(int number) {
  const auto* found = std::ranges::find(all_pages, number, &CodePage::number);
  return found == std::end(all_pages) ? nullptr : found;
}

const CodePage* find_codepage(std::string_view name) {
  const std::string squeezed = squeeze(name);
  for (const auto& [alias, number] : page_aliases) {
    if (squeezed == alias) return find_codepage(number);
  }
  const std::string bare = bare_name(name);
  for (const CodePage& page : all_pages) {
    if (bare == bare_name(page.name)) return &page;
  }
  return nullptr;
}

const CodePage& parse_codepage(std::string_view name) {
  if (const CodePage* page = find_codepage(name)) return *page;
  std::string names;
  for (const CodePage& page : all_pages) {
    append_item(names, fmt::format("{} ({})", page.name,
                                   page.languages.substr(0, page.languages.find(':'))));
  }
  throw Error(Error::Kind::bad_value,
              fmt::format("\"{}\" is not a known code page; use one of {}", name, names));
}

}  // namespace tafnt
