// A TA font in the dialect of BDF that font tools give back unharmed.
#pragma once

#include <string_view>

#include "bdf/font.h"
#include "tafnt/font.h"

namespace tafnt {

/// What BDF has no field for.
namespace property {
inline constexpr const char* y_offset = "_TA_Y_OFFSET";
inline constexpr const char* first_code = "_TA_FIRST_CODE";
inline constexpr const char* reserved = "_TA_RESERVED";
inline constexpr const char* codepage = "_TA_CODEPAGE";
}  // namespace property

inline constexpr char32_t placeholder_character = 0xFFFD;

bdf::Font to_bdf(const Font& font, std::string_view family);

}  // namespace tafnt
