// What our BDF files say beyond the standard. Users store them, so none of this may change.
#pragma once

namespace tafnt {

/// What BDF has no field for.
namespace property {
inline constexpr const char* y_offset = "_TA_Y_OFFSET";
inline constexpr const char* first_code = "_TA_FIRST_CODE";
inline constexpr const char* reserved = "_TA_RESERVED";
inline constexpr const char* codepage = "_TA_CODEPAGE";
}  // namespace property

inline constexpr char32_t placeholder_character = 0xFFFD;

}  // namespace tafnt
