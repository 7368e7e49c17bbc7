// Splits BDF text into lines, words and numbers.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bdf {

/// Adds one more ASCII letter, in either case, to a key.
constexpr std::uint64_t extend_key(std::uint64_t key, char letter) {
  return key << 7 | (static_cast<unsigned char>(letter) | 0x20U);
}

/// So many letters fit in a key, and leave its top bit free.
inline constexpr std::size_t longest_packed = 9;

/// A word as a number that a switch can take. No other word has the key of a keyword.
constexpr std::uint64_t key(std::string_view word) {
  if (word.size() <= longest_packed &&
      std::ranges::all_of(word, [](unsigned char c) { return c < 0x80; })) {
    std::uint64_t packed = 0;
    for (const char letter : word) packed = extend_key(packed, letter);
    return packed;
  }
  std::uint64_t number = std::uint64_t{1} << 63;
  for (const std::string_view keyword :
       {"BITS_PER_PIXEL", "ENDPROPERTIES", "FONTBOUNDINGBOX", "STARTPROPERTIES"}) {
    if (std::ranges::equal(word, keyword, [](char a, char b) { return (a & ~0x20) == b; })) break;
    ++number;
  }
  return number;
}

struct Word {
  std::string_view text;
  std::uint64_t key = 0;
};

class Scanner {
 public:
  explicit Scanner(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {
    if (text.starts_with("\xEF\xBB\xBF")) at_ += 3;
  }

  std::uint32_t line() const { return line_; }
  std::string_view unread() const { return {at_, static_cast<std::size_t>(end_ - at_)}; }

  /// From now on, the text of each COMMENT line is added to `comments`, if that is not null.
  void keep_comments(std::vector<std::string>* comments) { comments_ = comments; }

  /// Steps over `count` bytes that hold `lines` line ends.
  void skip(std::size_t count, std::uint32_t lines) {
    at_ += count;
    line_ += lines;
  }

  /// Leaves the rest of this line and takes the first word of the next that is not a comment.
  /// The word is empty at the end of the text.
  Word next_line() {
    Word first;
    do {
      skip_to_line_end();
      first = first_word();
    } while (take_comment(first));
    return first;
  }

  /// Does that only if the next line starts with `keyword`, spelt so. This is several times
  /// as quick, and nearly every file has the lines of a glyph in one order.
  template <std::size_t with_nul>
  [[gnu::always_inline]] bool next_line_is(const char (&keyword)[with_nul]) {
    constexpr std::ptrdiff_t size = with_nul - 1;
    skip_to_line_end();
    if (end_ - at_ <= size + 3) return false;
    const char* start = at_ + (*at_ == '\r' ? 2 : 1);
    const bool has_blank_line = *start == '\n';
    if (start[-1] != '\n') return false;
    start += has_blank_line;
    if (std::memcmp(start, keyword, size) != 0 || !is_space(start[size])) return false;
    at_ = start + size;
    line_ += 1 + has_blank_line;
    return true;
  }

  /// As next_line(), at the start of the text.
  Word first_line() {
    const Word first = first_word();
    return take_comment(first) ? next_line() : first;
  }

  /// The next word of this line; empty if there is none.
  Word word() {
    skip_blanks();
    const char* const start = at_;
    const char* at = start;
    std::uint64_t packed = 0;
    unsigned seen = 0;
    for (; at != end_ && !is_space(*at); ++at) {
      packed = extend_key(packed, *at);
      seen |= static_cast<unsigned char>(*at);
    }
    at_ = at;
    const std::string_view text(start, at - start);
    return {text, text.size() <= longest_packed && seen < 0x80 ? packed : key(text)};
  }

  /// The next word of this line, if it is a whole number of at most 18 digits.
  [[gnu::always_inline]] std::optional<std::int64_t> number() {
    skip_blanks();
    const char* at = at_;
    const bool negative = at != end_ && *at == '-';
    if (negative || (at != end_ && *at == '+')) ++at;
    const char* const digits = at;
    std::uint64_t value = 0;
    while (at != end_ && *at >= '0' && *at <= '9') value = value * 10 + (*at++ - '0');
    if (at == digits || at - digits > 18 || (at != end_ && !is_space(*at))) return std::nullopt;
    at_ = at;
    return static_cast<std::int64_t>(value) * (negative ? -1 : 1);
  }

  /// The rest of this line without the blanks around it.
  std::string_view rest() {
    skip_blanks();
    const char* const start = at_;
    skip_to_line_end();
    const char* stop = at_;
    while (stop != start && is_space(stop[-1])) --stop;
    return {start, static_cast<std::size_t>(stop - start)};
  }

 private:
  static bool is_space(char c) { return static_cast<unsigned char>(c) <= ' '; }
  static bool is_line_end(char c) { return c == '\n' || c == '\r'; }

  bool take_comment(const Word& first) {
    constexpr std::size_t most_kept = 10'000;
    if (first.key != key("COMMENT")) return first.text.starts_with('#');
    if (comments_ && comments_->size() < most_kept) comments_->emplace_back(rest());
    return true;
  }

  [[gnu::always_inline]] void skip_blanks() {
    const char* at = at_ + (at_ != end_ && *at_ == ' ');
    while (at != end_ && is_space(*at) && !is_line_end(*at)) ++at;
    at_ = at;
  }

  [[gnu::always_inline]] void skip_to_line_end() {
    const char* at = at_;
    if (at != end_ && is_line_end(*at)) return;
    // Eight bytes at a time, while none is as low as a carriage return.
    constexpr std::uint64_t each = 0x0101010101010101;
    for (std::uint64_t bytes = 0; end_ - at >= 8; at += 8) {
      std::memcpy(&bytes, at, 8);
      if (((bytes - each * ('\r' + 1)) & ~bytes & each * 0x80) != 0) break;
    }
    while (at != end_ && !is_line_end(*at)) ++at;
    at_ = at;
  }

  /// Skips blank lines. The count stays on the last line that has text, for errors at the end.
  Word first_word() {
    std::uint32_t line = line_;
    const char* at = at_;
    for (; at != end_ && is_space(*at); ++at) {
      line += *at == '\n' || (*at == '\r' && (at + 1 == end_ || at[1] != '\n'));
    }
    at_ = at;
    if (at != end_) line_ = line;
    return word();
  }

  const char* at_;
  const char* end_;
  std::uint32_t line_ = 1;
  std::vector<std::string>* comments_ = nullptr;
};

}  // namespace bdf
