// What a format that is not the game's has no field for. Users store these, so none may change.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "bdf/font.h"
#include "shape/charmap.h"

namespace tafnt::property {

inline constexpr const char* y_offset = "_TA_Y_OFFSET";
inline constexpr const char* first_code = "_TA_FIRST_CODE";
inline constexpr const char* reserved = "_TA_RESERVED";
inline constexpr const char* codepage = "_TA_CODEPAGE";

/// Adds the font's own values to `header`. Only the y offset is stated when it is the usual one.
void store(const Typeface& face, bdf::Font& header);

/// Takes the values, and the credits, from `header`. Throws Error for a value that is out of range.
void restore(const bdf::Font& header, Typeface& face);

/// What `header` says of the font's codes. Throws Error for an unknown code page, unless the
/// request names another.
Repertoire repertoire_of(const bdf::Font& header, const Request& request);

/// Throws Error unless the property is absent or a whole number in the range.
std::optional<int> integer(const bdf::Font& header, std::string_view name, int low, int high);

}  // namespace tafnt::property
