// What is tedious to do to a glyph by hand.
#pragma once

#include <optional>
#include <string_view>

#include "core/message.h"
#include "tafnt/typeface.h"

namespace tafnt {

/// The steps are taken in this order.
struct GlyphEdit {
  std::optional<int> copy_from;  ///< A slot.
  bool fits = false;             ///< Gives the ink the font's usual gaps at its left and right.
  int right = 0;                 ///< A shift, for which the glyph grows if its ink needs that.
  int down = 0;
  std::optional<int> width;
};

/// The slots of UTF-8 characters, or those of a code list such as 0x41-0x5A. Throws Error.
SlotSet slots_named(std::string_view text, const CodePage& page);

/// Throws Error rather than cut ink. Without a copy or a width, an empty slot stays empty.
void edit_glyphs(Typeface& face, const SlotSet& slots, const GlyphEdit& edit);

}  // namespace tafnt
