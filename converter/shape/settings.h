// What an editor sets, because it cannot be painted.
#pragma once

#include <optional>

#include "tafnt/typeface.h"

namespace tafnt {

struct Settings {
  std::optional<int> y_offset;  ///< None keeps text in place.
  int rows_above = 0;           ///< To add; a negative count removes blank rows.
  int rows_below = 0;
  const CodePage* codepage = nullptr;  ///< A new label, under which no glyph moves.
};

/// Throws Error rather than cut ink.
void apply_settings(Typeface& face, const Settings& settings);

/// A font with nothing but a space.
Typeface blank_font(int height, const CodePage& page);

}  // namespace tafnt
