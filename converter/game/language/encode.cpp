#include "game/language/encode.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/message.h"
#include "core/strings.h"

namespace tafnt::language {
namespace {

/// The Western page comes first, since it leaves the game's own languages as they are.
constexpr int windows_pages[] = {1252, 1250, 1251, 1253, 1254, 1257, 1255, 1256, 1258, 874};

std::optional<std::uint8_t> byte_for(char32_t character, const CodePage& page) {
  if (is_control(character) && character != '\n' && character != '\t') return std::nullopt;
  const auto code = page.encode(character);
  return code && page.is_hole(*code) ? std::nullopt : code;
}

std::string why_not(char32_t character, const CodePage& page) {
  const bool is_elsewhere = std::ranges::any_of(windows_pages, [&](int number) {
    return byte_for(character, *find_codepage(number)).has_value();
  });
  return is_elsewhere
             ? fmt::format("is not in {}, and the game has one code page at a time", page.name)
             : "is in no code page, so the game cannot show it";
}

std::string encoded(std::string_view text, const CodePage& page, const Passage& passage, Log& log) {
  std::string bytes;
  std::uint64_t line = passage.line;
  for (const char32_t character : from_utf8(text)) {
    line += character == '\n';
    if (const auto code = byte_for(character, page)) {
      bytes += static_cast<char>(*code);
    } else if (!log.is_full()) {
      const std::string name = character_name(character);
      log.fault("encoding", passage.file, line, name + ' ' + why_not(character, page), name);
    }
  }
  return bytes;
}

std::string encoded_name(const Passage& passage, Log& log) {
  Log unheard;
  std::string name = encoded(passage.english.value_or(""), default_codepage(), passage, unheard);
  if (unheard.has_faults()) {
    log.fault("syntax", passage.file, passage.line,
              "the name of this value's section must stay the game's English");
  }
  return name;
}

}  // namespace

void use_look_alikes(Passages& passages, Log& log) {
  constexpr std::u32string_view meant = U"ʼ\u2010\u2011−\u2007\u202F\u2009ȘșȚț";
  constexpr std::u32string_view shown = U"’---\u00A0\u00A0 ŞşŢţ";
  for (Passage& passage : passages) {
    std::u32string text = from_utf8(passage.text);
    std::uint64_t line = passage.line;
    for (char32_t& character : text) {
      line += character == '\n';
      const std::size_t at = meant.find(character);
      if (at == std::u32string_view::npos) continue;
      const std::string name = character_name(std::exchange(character, shown[at]));
      log.add({passage.file,
               {Notice::Level::note, Place::line(line),
                fmt::format("{} is in no code page, so {} stands for it", name,
                            character_name(character))}},
              "look-alike", name);
    }
    passage.text = to_utf8(std::u32string_view(text));
  }
}

const CodePage& best_page(const Passages& passages) {
  std::map<char32_t, std::size_t> counts;
  for (const Passage& passage : passages) {
    for (const char32_t character : from_utf8(passage.text)) {
      if (character > '~') ++counts[character];
    }
  }
  const auto held_by = [&](int number) {
    std::size_t held = 0;
    for (const auto& [character, count] : counts) {
      held += byte_for(character, *find_codepage(number)) ? count : 0;
    }
    return held;
  };
  return *find_codepage(*std::ranges::max_element(windows_pages, {}, held_by));
}

void encode(Passages& passages, const CodePage& page, Log& log) {
  for (Passage& passage : passages) {
    passage.text = encoded(passage.text, page, passage, log);
    if (passage.english) {
      passage.english = encoded_name(passage, log);
    }
  }
}

}  // namespace tafnt::language
