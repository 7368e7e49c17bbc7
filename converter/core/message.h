// Parts of the library's messages, and the refusals that several places share.
#pragma once

#include <fmt/core.h>

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

#include "tafnt/error.h"
#include "tafnt/font.h"

namespace tafnt {

using SlotSet = std::bitset<slot_count>;

/// "1 glyph", "2 glyphs".
std::string counted(std::size_t count, std::string_view noun);

/// "0x41-0x43,0x61 and the placeholder".
std::string slot_list(const SlotSet& slots);

/// The same, and the first of their characters: "0x41-0x43 (A B C)".
std::string slot_list(const SlotSet& slots, const CodePage& page);

/// Adds `item` to `list`, after `separator` unless it is the first.
void append_item(std::string& list, std::string_view item, std::string_view separator = ", ");

[[noreturn]] void refuse_range(std::string_view what, int value, int low, int high);

inline void require_range(std::string_view what, int value, int low, int high) {
  if (value < low || value > high) refuse_range(what, value, low, high);
}

void require_header(int height, int y_offset);

/// Throws Error for a font without any.
void require_codes(const CodeSet& codes);

}  // namespace tafnt
