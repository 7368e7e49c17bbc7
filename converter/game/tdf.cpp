#include "game/tdf.h"

#include <algorithm>

#include "core/message.h"
#include "formats/plain_text.h"

namespace tafnt::tdf {
namespace {

constexpr std::string_view white_space = " \t\r\n";
constexpr std::size_t npos = std::string_view::npos;

/// Line feeds stay, so that lines can be counted.
std::string without_comments(std::string_view text) {
  require_text_size(text.size());
  std::string plain(text);
  for (std::size_t at = 0; (at = text.find('/', at)) != npos; ++at) {
    const std::string_view opener = text.substr(at, 2);
    if (opener != "//" && opener != "/*") continue;
    const std::string_view closer = opener == "//" ? "\n" : "*/";
    const std::size_t last =
        std::min(text.find(closer, at + 2), text.size() - closer.size()) + closer.size() - 1;
    for (std::size_t i = at; i <= last; ++i) plain[i] = text[i] == '\n' ? '\n' : ' ';
    at = last;
  }
  return plain;
}

std::string_view trimmed(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(white_space) + 1);
  return text.substr(std::min(text.find_first_not_of(white_space), text.size()));
}

}  // namespace

class Document::Parser {
 public:
  Parser(Document& document, std::string_view original)
      : document_(document), original_(original), text_(document.plain_) {}

  void parse() {
    document_.sections_.emplace_back();
    open_.push_back({0, 0});
    while (skip_space()) {
      if (text_[at_] == '[') {
        open_section();
      } else if (text_[at_] != '}') {
        read_field();
      } else if (open_.size() > 1) {
        open_.pop_back();
        ++at_;
      } else {
        const bool more_follows = text_.find('[', at_) != npos;
        document_.stray_brace_ = more_follows ? line_ : 0;
        return;
      }
      document_.end_ = at_;
    }
    if (open_.size() > 1) fail(open_.back().line, "this section has no } to close it");
  }

 private:
  struct Open {
    std::size_t section;
    std::uint32_t line;
  };

  [[noreturn]] static void fail(std::uint32_t line, const std::string& cause) {
    throw Error(Error::Kind::damaged, Place::line(line), cause);
  }

  void move_to(std::size_t offset) {
    line_ += static_cast<std::uint32_t>(std::ranges::count(text_.substr(at_, offset - at_), '\n'));
    at_ = offset;
  }

  /// Returns whether anything follows.
  bool skip_space() {
    move_to(std::min(text_.find_first_not_of(white_space, at_), text_.size()));
    return at_ < text_.size();
  }

  std::string_view take_until(char mark, const char* when_missing) {
    const std::size_t end = text_.find(mark, at_);
    if (end == npos) fail(line_, when_missing);
    const std::string_view part = text_.substr(at_, end - at_);
    move_to(end + 1);
    return part;
  }

  void open_section() {
    const std::uint32_t line = line_;
    const std::string_view name =
        trimmed(take_until(']', "this name has no ] to close it").substr(1));
    if (!skip_space() || text_[at_] != '{') {
      fail(line, "no { follows this name, which ends at its first ]");
    }
    const int depth = static_cast<int>(open_.size());
    if (depth > max_depth) fail(line, fmt::format("sections nest past the limit of {}", max_depth));
    open_.push_back({document_.sections_.size(), line});
    document_.sections_.push_back({name, line, depth, ++at_});
  }

  void read_field() {
    const std::uint32_t line = line_;
    const std::string_view key = take_until(
        '=', "this text has no key and =; a value ends at its first ; and cannot hold one");
    const std::size_t start = at_;
    const std::uint32_t first_line = line_;
    skip_space();
    const std::uint32_t value_line = line_;
    if (text_.find(';', at_) == npos) {
      fail(first_line, "this value has no ; to end it, or has it in a comment after // or /*");
    }
    const std::string_view value = trimmed(take_until(';', ""));
    const bool has_comment =
        original_.substr(start, at_ - start) != text_.substr(start, at_ - start);
    document_.sections_[open_.back().section].fields.push_back(
        {trimmed(key), value, line, value_line, has_comment});
  }

  Document& document_;
  std::string_view original_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::uint32_t line_ = 1;
  std::vector<Open> open_;
};

Document::Document(std::string_view text) : plain_(without_comments(text)) {
  Parser(*this, text).parse();
}

std::string Document::values() const {
  std::vector<bool> is_value(plain_.size());
  for (const Section& section : sections_) {
    for (const Field& field : section.fields) {
      const auto offset = static_cast<std::ptrdiff_t>(offset_of(field.value));
      std::fill_n(is_value.begin() + offset, field.value.size(), true);
    }
  }
  std::string text;
  for (std::size_t at = 0; at < plain_.size(); ++at) {
    if (is_value[at] || plain_[at] == '\n') text += plain_[at];
  }
  return text;
}

bool is_extension(std::string_view extension) {
  return extension == "tdf" || extension == "fbi" || extension == "gui" || extension == "ota";
}

}  // namespace tafnt::tdf
