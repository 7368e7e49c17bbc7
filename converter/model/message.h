// Parts of the library's messages.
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
std::string counted(std::int64_t count, std::string_view noun);

/// "0x41-0x43,0x61 and the placeholder".
std::string slot_list(const SlotSet& slots);

}  // namespace tafnt
