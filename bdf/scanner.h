// Splits BDF text into lines, words and numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bdf {

/// The words that the reader acts on. `none` is the empty word at the end of a line or the text.
enum class Key {
  none,
  other,
  comment,
  startfont,
  endfont,
  font,
  size,
  bits_per_pixel,
  fontboundingbox,
  startproperties,
  endproperties,
  chars,
  startchar,
  endchar,
  encoding,
  dwidth,
  bbx,
  bitmap,
};

/// In any letter case.
inline Key key_of(std::string_view word) {
  const auto is = [word]<std::size_t size>(const char(&keyword)[size]) {
    unsigned differs = 0;
    for (std::size_t i = 0; i + 1 < size; ++i) differs |= (word[i] ^ keyword[i]) & ~0x20U;
    return differs == 0;
  };
  switch (word.size()) {
    case 0:
      return Key::none;
    case 3:
      return is("BBX") ? Key::bbx : Key::other;
    case 4:
      return is("FONT") ? Key::font : is("SIZE") ? Key::size : Key::other;
    case 5:
      return is("CHARS") ? Key::chars : Key::other;
    case 6:
      return is("DWIDTH") ? Key::dwidth : is("BITMAP") ? Key::bitmap : Key::other;
    case 7:
      if (is("ENDCHAR")) return Key::endchar;
      return is("COMMENT") ? Key::comment : is("ENDFONT") ? Key::endfont : Key::other;
    case 8:
      return is("ENCODING") ? Key::encoding : Key::other;
    case 9:
      return is("STARTCHAR") ? Key::startchar : is("STARTFONT") ? Key::startfont : Key::other;
    case 13:
      return is("ENDPROPERTIES") ? Key::endproperties : Key::other;
    case 14:
      return is("BITS_PER_PIXEL") ? Key::bits_per_pixel : Key::other;
    case 15:
      if (is("FONTBOUNDINGBOX")) return Key::fontboundingbox;
      return is("STARTPROPERTIES") ? Key::startproperties : Key::other;
    default:
      return Key::other;
  }
}

struct Word {
  std::string_view text;
  Key key = Key::none;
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

  /// The same, at the start of the text.
  Word first_line() {
    const Word first = first_word();
    return take_comment(first) ? next_line() : first;
  }

  /// The next word of this line; empty if there is none.
  Word word() {
    skip_blanks();
    const char* const start = at_;
    const char* at = start;
    while (at != end_ && !is_space(*at)) ++at;
    at_ = at;
    const std::string_view text(start, at - start);
    return {text, key_of(text)};
  }

  /// The next word of this line, if it is a whole number of at most 18 digits.
  std::optional<std::int64_t> number() {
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
    if (first.key != Key::comment) return first.text.starts_with('#');
    if (comments_ && comments_->size() < most_kept) comments_->emplace_back(rest());
    return true;
  }

  void skip_blanks() {
    while (at_ != end_ && is_space(*at_) && !is_line_end(*at_)) ++at_;
  }

  void skip_to_line_end() {
    const char* at = at_;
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
