// The pieces of a language's text.
#pragma once

#include <optional>

#include "game/language/findings.h"
#include "game/tdf.h"

namespace tafnt::language {

inline constexpr std::string_view table_path = "gamedata/Translate.tdf";

/// A value of Translate.tdf, or a briefing.
struct Passage {
  Path file;
  std::uint64_t line = 1;
  std::string text;
  std::optional<std::string> english = {};  ///< The name of a value's section.

  bool is_briefing() const { return !english; }
};

using Passages = std::vector<Passage>;

/// Holds a language's files to their limits, each and together.
class Budget {
 public:
  /// Throws Error.
  void spend(std::size_t bytes);

 private:
  std::size_t spent_ = 0;
};

/// Throws Error unless the name can be a key, a folder's name and a word of a command line.
void require_name(std::string_view language);

bool is_key_of(const tdf::Field& field, std::string_view language);

/// The part of a value that was meant: its first line, if that lacks its ; and swallows the next.
std::string_view meant_value(const tdf::Field& field);

/// A language's values that are not empty. What the game would misread is logged.
Passages values_of(const tdf::Document& table, const Path& file, std::string_view language,
                   Log& log);

}  // namespace tafnt::language
