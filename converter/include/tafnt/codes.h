// Sets of byte codes, and how people write them.
#pragma once

#include <bitset>
#include <string>
#include <string_view>

namespace tafnt {

inline constexpr int code_count = 256;

using CodeSet = std::bitset<code_count>;

/// Parses a list such as "0x20-0x7E,0xE9,169". Throws Error, showing the accepted forms.
CodeSet parse_codes(std::string_view list);

/// The shortest list that parse_codes() reads as `codes`; empty for an empty set.
std::string format_codes(const CodeSet& codes);

/// The codes from `first` to `last`, both included.
CodeSet code_range(int first, int last);

/// The codes for which `test` is true.
template <typename Test>
CodeSet codes_where(const Test& test) {
  CodeSet codes;
  for (int code = 0; code < code_count; ++code) codes[code] = static_cast<bool>(test(code));
  return codes;
}

}  // namespace tafnt
