// Makes a font from a file of any readable format. The content decides which that is.
#pragma once

#include <string>

#include "tafnt/bytes.h"
#include "tafnt/error.h"
#include "tafnt/options.h"
#include "tafnt/typeface.h"

namespace tafnt {

/// Whether `file` is a font of a readable format. It may still be damaged.
bool is_font(ByteView file);

/// Throws Error rather than return an empty font.
Typeface load_typeface(ByteView file, Notices& notices, const LoadOptions& options = {});

struct Loaded {
  Font font;
  std::string format;  ///< As in Origin.
};

/// The same, as the cells of a .fnt. A menu font gives its letters without their outline.
Loaded load_font(ByteView file, Notices& notices, const LoadOptions& options = {});

/// Loads a font that is to be given more glyphs, in `options.codepage` if that is set. A font that
/// names another page is recoded. One of the game's that names none keeps its bytes, whichever
/// format it comes in. Of the other options only `on_damage` counts.
Typeface load_base(ByteView file, Notices& notices, const LoadOptions& options = {});

/// Loads a font whose glyphs are to join `base`: those that it lacks, or else `options.codes`, at
/// the size of its capitals. They are left unfitted, for merge_fonts().
Typeface load_donor(ByteView file, const Typeface& base, Notices& notices,
                    const LoadOptions& options = {});

}  // namespace tafnt
