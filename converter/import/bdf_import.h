// A TA font from BDF.
#pragma once

#include <string_view>

#include "bdf/font.h"
#include "tafnt/load.h"

namespace tafnt {

/// bdf::read(), reporting in the library's own terms.
bdf::Font parse_bdf(std::string_view text, Notices& notices);

Font import_bdf(const bdf::Font& source, const LoadOptions& options, Notices& notices);

}  // namespace tafnt
