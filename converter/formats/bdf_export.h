// A TA font in the dialect of BDF that font tools give back unharmed.
#pragma once

#include <string_view>

#include "bdf/font.h"
#include "tafnt/font.h"

namespace tafnt {

bdf::Font to_bdf(const Font& font, std::string_view family);

}  // namespace tafnt
