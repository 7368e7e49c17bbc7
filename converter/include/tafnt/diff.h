// What differs between two fonts.
#pragma once

#include <string_view>
#include <vector>

#include "tafnt/typeface.h"

namespace tafnt {

struct Differences {
  struct Field {
    std::string_view name;
    int before;
    int after;
  };

  std::vector<Field> header;
  std::vector<int> slots;  ///< Whose glyphs were added, removed or changed.
  int shift = 0;           ///< Row y of the first font was compared with y + shift of the second.

  bool empty() const { return header.empty() && slots.empty(); }
};

/// Fonts of different heights are compared on their baselines, so blank rows change no glyph.
Differences diff_fonts(const Typeface& before, const Typeface& after);

}  // namespace tafnt
