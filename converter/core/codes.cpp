#include "tafnt/codes.h"

#include <charconv>
#include <optional>

#include "core/message.h"

namespace tafnt {
namespace {

std::optional<int> parse_code(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  const bool hex = text.starts_with("0x") || text.starts_with("0X");
  const char* const end = text.data() + text.size();
  std::uint8_t code = 0;
  const auto [stop, error] = std::from_chars(text.data() + (hex ? 2 : 0), end, code, hex ? 16 : 10);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return code;
}

}  // namespace

CodeSet code_range(int first, int last) {
  return ~CodeSet() >> (code_count - 1 - last + first) << first;
}

CodeSet parse_codes(std::string_view list) {
  CodeSet codes;
  for (;;) {
    const std::string_view item = list.substr(0, list.find(','));
    const std::size_t dash = item.find('-');
    const auto first = parse_code(item.substr(0, dash));
    const auto last = dash == std::string_view::npos ? first : parse_code(item.substr(dash + 1));
    if (!first || !last || *first > *last) {
      throw Error(Error::Kind::bad_value,
                  fmt::format("\"{}\" is not a code or a range; give bytes from 0 to 255, in "
                              "hexadecimal or decimal, low to high, such as 0x20-0x7E,0xE9,169",
                              item));
    }
    codes |= code_range(*first, *last);
    if (item.size() == list.size()) return codes;
    list.remove_prefix(item.size() + 1);
  }
}

std::string format_codes(const CodeSet& codes) {
  std::string list;
  for (int code = 0; code < code_count; ++code) {
    if (!codes[code]) continue;
    const int first = code;
    while (code + 1 < code_count && codes[code + 1]) ++code;
    if (!list.empty()) list += ',';
    list += slot_name(first);
    if (code > first) list += '-' + slot_name(code);
  }
  return list;
}

}  // namespace tafnt
