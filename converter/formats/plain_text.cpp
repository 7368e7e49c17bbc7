#include "formats/plain_text.h"

#include <algorithm>

#include "core/accents.h"
#include "core/message.h"
#include "core/strings.h"
#include "formats/signature.h"

namespace tafnt {

void require_text_size(std::size_t size) {
  if (size <= max_text_size) return;
  throw Error(Error::Kind::refused,
              fmt::format("a text of {} bytes passes the limit of {}", size, max_text_size));
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string result;
  for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos;) {
    result.append(text.substr(0, end)).append(line_end);
    text.remove_prefix(end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
  }
  return result.append(text);
}

std::vector<std::string> lines_of(std::string_view text) {
  const std::string plain = with_line_ends(text);
  std::vector<std::string> lines;
  for (std::size_t start = 0, end = 0; start < plain.size(); start = end + 1) {
    end = std::min(plain.find('\n', start), plain.size());
    lines.push_back(plain.substr(start, end - start));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

std::string read_plain_text(ByteView file) {
  require_text_size(file.size());
  if (is_wide_text(file)) {
    throw Error(Error::Kind::wrong_format, Place::line(1),
                "the text is UTF-16 or UTF-32; save it as UTF-8");
  }
  const std::string lines = with_line_ends(as_text(file));
  std::string_view rest = lines;
  if (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());

  std::u32string characters;
  while (!rest.empty()) {
    const std::u32string piece = take_utf8(rest);
    if (piece.empty()) {
      throw Error(Error::Kind::wrong_format, Place::line(std::ranges::count(characters, '\n') + 1),
                  fmt::format("the text is not UTF-8 (byte 0x{:02X}); save it as UTF-8",
                              as_bytes(rest)[0]));
    }
    for (const char32_t character : piece) {
      const bool may_join = is_combining_accent(character) && !characters.empty();
      if (const Accented* whole =
              may_join ? find_accented(characters.back(), character) : nullptr) {
        characters.back() = whole->letter;
      } else {
        characters += character;
      }
    }
  }
  return to_utf8(characters);
}

}  // namespace tafnt
