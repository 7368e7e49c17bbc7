#include "formats/truetype/names.h"

#include "core/message.h"
#include "core/strings.h"
#include "formats/properties.h"

namespace tafnt::truetype {
namespace {

/// Windows takes no longer family name.
std::string family_of(const Typeface& face) {
  constexpr std::size_t longest = 31;
  std::string family;
  for (const char32_t c : from_utf8(printable(face.name)).substr(0, longest)) family += to_utf8(c);
  return family.find_first_not_of(' ') == std::string::npos ? "Untitled" : family;
}

std::string postscript_name(std::string_view family) {
  constexpr std::size_t longest = 50;
  std::string name = to_ascii(family);
  std::erase_if(name, [](char c) { return !is_letter(c) && (c < '0' || c > '9'); });
  // fontlint refuses a name that could be a number.
  const bool plain = !name.empty() && is_letter(name[0]);
  return (plain ? "" : "TA") + name.substr(0, longest) + "-Regular";
}

std::string description_of(const Typeface& face) {
  bdf::Font header;
  header.set(height_property, face.height());
  property::store(face, header);
  std::string text(description_mark);
  for (const bdf::Property& each : header.properties) text += ' ' + each.name + '=' + each.value;
  return text;
}

}  // namespace

Table to_utf16(std::string_view text) {
  Table units;
  for (const char32_t c : from_utf8(text)) {
    if (c <= 0xFFFF) {
      units.words({c});
    } else {
      units.words({0xD7C0 + (c >> 10), 0xDC00 + (c & 0x3FF)});
    }
  }
  return units;
}

Table name_table(const Typeface& face) {
  // All the texts together must stay below 64 KiB.
  constexpr std::size_t longest_credit = 15'000;
  const std::string family = family_of(face);
  std::string licence = face.credits.notice;
  if (!face.credits.comments.empty()) append_item(licence, face.credits.comments, "\n");
  const std::pair<int, std::string> entries[] = {
      {0, face.credits.copyright.substr(0, longest_credit)},
      {1, family},
      {2, "Regular"},
      {3, fmt::format("tafnt: {}, {} rows", family, face.height())},
      {4, family},
      {5, "Version 1.000"},
      {6, postscript_name(family)},
      {description_id, description_of(face)},
      {13, licence.substr(0, longest_credit)},
  };

  constexpr int record_size = 12;
  constexpr int english = 0x409;
  Table records;
  Table texts;
  for (const auto& [id, text] : entries) {
    if (text.empty()) continue;
    const Table units = to_utf16(text);
    records.words({3, 1, english, id, std::ssize(units), std::ssize(texts)});
    texts.add(units);
  }
  Table table;
  table.words({0, std::ssize(records) / record_size, 6 + std::ssize(records)});
  return std::move(table.add(records).add(texts));
}

}  // namespace tafnt::truetype
