// Tells a slip of the hand from a wish to replace a file. Each check throws Error for a slip.
#pragma once

#include <string_view>

#include "formats/table.h"

namespace tafnt {

/// What is about to be written.
struct Intent {
  const Format& format;
  const Typeface* face = nullptr;  ///< Null for a picture to look at.
  bool codes_were_listed = false;  ///< Then the user expects other glyphs to go.
  bool keeps_every_glyph = false;  ///< Not one character of the old font may be lost.
};

/// Refuses an extension that promises another kind of file.
void check_name(std::string_view extension, const Intent& intent);

/// Refuses to destroy `old`, a file with this extension, if it is something else than what is
/// written or has glyphs that would be lost.
void check_replacement(ByteView old, std::string_view extension, const Intent& intent);

/// Refuses a font without letters as the stand-in for one that has them.
void check_stand_in(const Typeface& face, const Typeface& original);

}  // namespace tafnt
