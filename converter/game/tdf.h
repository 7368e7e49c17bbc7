// The game's text files of sections and keys, read as the game reads them. All that matters to the
// syntax is ASCII, so the bytes may be UTF-8 or of any code page.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tafnt::tdf {

inline constexpr int max_depth = 64;

struct Field {
  std::string_view key;    ///< To the next =, even across lines.
  std::string_view value;  ///< To the next ;. Both are trimmed.
  std::uint32_t line;      ///< Where the key starts.
  std::uint32_t value_line;
  bool has_comment;  ///< One starts between the = and the ;.
};

struct Section {
  std::string_view name;
  std::uint32_t line = 0;
  int depth = 0;
  std::size_t body = 0;  ///< The offset after its {.
  std::vector<Field> fields = {};
};

class Document {
 public:
  /// Throws Error, with the line, for what stops the game and for a text past the limits.
  explicit Document(std::string_view text);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  /// In the order in which they open. The first is the file itself, at depth 0.
  const std::vector<Section>& sections() const { return sections_; }

  /// Where a name, key or value stands in the text.
  std::size_t offset_of(std::string_view part) const { return part.data() - plain_.data(); }

  /// The offset after the last section or field.
  std::size_t end() const { return end_; }

  /// The line of a } at which the game stops reading although more follows; else 0.
  std::uint32_t stray_brace() const { return stray_brace_; }

  /// The values alone, each on its own line of the file.
  std::string values() const;

 private:
  class Parser;

  std::string plain_;  ///< With blanks for comments.
  std::vector<Section> sections_;
  std::size_t end_ = 0;
  std::uint32_t stray_brace_ = 0;
};

/// Whether a file with this extension, in lower case, has this syntax.
bool is_extension(std::string_view extension);

}  // namespace tafnt::tdf
