#include "game/language/passages.h"

#include <algorithm>

#include "core/message.h"
#include "core/strings.h"
#include "formats/plain_text.h"

namespace tafnt::language {
namespace {

/// Whether `text` has `key =` at the start of a line, or ends its section.
bool swallows(std::string_view text, std::string_view language) {
  std::string bare = fold_case(text);
  std::erase_if(bare, [](char c) { return c == ' ' || c == '\t'; });
  return bare.find('\n' + fold_case(language) + '=') != std::string::npos ||
         bare.find('}') != std::string::npos;
}

/// Whether `text` has an = after the end of a section, or after nothing but ASCII on its line, as
/// a key would be. Any other = is the value's own.
bool has_a_field(std::string_view text) {
  bool may_be_key = true;
  bool has_ended = false;
  for (const unsigned char c : text) {
    if (c == '=' && (may_be_key || has_ended)) return true;
    may_be_key = c == '\n' || (may_be_key && c < 0x80);
    has_ended |= c == '}';
  }
  return false;
}

/// Returns whether the field is sound, as far as the language goes.
bool check_syntax(const tdf::Field& field, const Path& file, std::string_view language, Log& log) {
  const bool is_ours = is_key_of(field, language);
  const std::string_view swallowed = field.value.substr(meant_value(field).size());
  if (field.key.find_first_of(";{}[]\n") != std::string_view::npos) {
    log.fault("syntax", file, field.line,
              "the game would take this text for the next key: it lacks its =, or a value holds a "
              "; at which that ends");
  } else if (is_ours && field.has_comment) {
    log.fault("syntax", file, field.line,
              "a value cannot hold // or /*, since the game takes what follows for a comment");
  } else if (!swallowed.empty() && (is_ours || swallows(swallowed, language))) {
    log.fault("lost ;", file, field.line,
              fmt::format("the {} value lacks its ; and swallows what follows", field.key));
  } else {
    return true;
  }
  return false;
}

}  // namespace

void Budget::spend(std::size_t bytes) {
  constexpr std::size_t limit = 4 * max_text_size;
  require_text_size(bytes);
  spent_ += bytes;
  if (spent_ > limit) {
    throw Error(Error::Kind::refused,
                fmt::format("with this file the texts pass the limit of {} bytes", limit));
  }
}

void require_name(std::string_view language) {
  constexpr std::size_t longest = 31;
  const auto is_plain = [](char c) {
    return (c > 0 && is_letter(c)) || (c >= '0' && c <= '9') || c == '_' || c == '-';
  };
  if (language.empty() || language.size() > longest || language[0] == '-' ||
      !std::ranges::all_of(language, is_plain)) {
    throw Error(Error::Kind::bad_value,
                fmt::format("\"{}\" cannot name a language: that takes one word of up to {} ASCII "
                            "letters, such as Russian",
                            language, longest));
  }
}

bool is_key_of(const tdf::Field& field, std::string_view language) {
  return field.key.size() == language.size() && fold_case(field.key) == fold_case(language);
}

std::string_view meant_value(const tdf::Field& field) {
  const std::size_t line_end = field.value.find('\n');
  // A field that starts on a later line than its key is what an empty value has swallowed.
  if (field.value_line > field.line && has_a_field(field.value)) return field.value.substr(0, 0);
  if (line_end == field.value.npos || !has_a_field(field.value.substr(line_end))) {
    return field.value;
  }
  return field.value.substr(0, field.value.find_last_not_of(" \t\r\n", line_end) + 1);
}

Passages values_of(const tdf::Document& table, const Path& file, std::string_view language,
                   Log& log) {
  Passages passages;
  for (const tdf::Section& section : table.sections()) {
    if (section.name.find('{') != std::string_view::npos &&
        section.name.find('\n') != std::string_view::npos) {
      log.fault("syntax", file, section.line,
                "this name has no ] to close it, and runs on into the next");
      continue;
    }
    const tdf::Field* last = nullptr;
    for (const tdf::Field& field : section.fields) {
      const bool is_sound = check_syntax(field, file, language, log);
      if (is_sound && is_key_of(field, language) && !field.value.empty()) last = &field;
    }
    if (!last) continue;
    if (section.depth == 1) {
      passages.push_back(
          {file, last->value_line, std::string(last->value), std::string(section.name)});
    } else {
      log.fault("syntax", file, last->line,
                section.depth == 0 ? "this value is outside any [section]"
                                   : "this value's section is inside another, which lacks its }");
    }
  }
  if (table.stray_brace() != 0) {
    log.fault("syntax", file, table.stray_brace(),
              "the game stops reading at this }, which closes nothing");
  }
  return passages;
}

}  // namespace tafnt::language
