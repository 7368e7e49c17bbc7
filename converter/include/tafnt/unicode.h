// UTF-8, and text that is safe to show.
#pragma once

#include <string>
#include <string_view>

namespace tafnt {

/// Decodes and removes a piece from the front of `text`: as much as is valid, up to a few thousand
/// characters. An empty result with `text` left over means that a bad sequence comes next.
std::u32string take_utf8(std::string_view& text);

std::string to_utf8(char32_t character);

/// `text` with control characters and bad UTF-8 spelt as \xNN.
std::string printable(std::string_view text);

}  // namespace tafnt
