// Builds the letters that a font lacks from those that it has.
#pragma once

#include <functional>
#include <optional>

#include "tafnt/error.h"
#include "tafnt/options.h"

namespace tafnt {

struct ExtendOptions {
  /// Only these bytes, which are built anew whatever they hold.
  std::optional<CodeSet> codes = {};
  /// Fit::clip keeps the font's rows, and shortens a capital to make room for its accent.
  Fit fit = Fit::clip;
  /// Loads a font for what cannot be built, as load_donor() does with these arguments.
  std::function<Typeface(const Typeface& base, const LoadOptions& options)> donor = {};
};

/// The bytes that were filled, by where their glyphs came from.
struct Extension {
  CodeSet moved;     ///< The font had the character at another byte.
  CodeSet copied;    ///< It had one that looks the same.
  CodeSet accented;  ///< A base letter with a mark.
  CodeSet built;     ///< From parts of other letters.
  CodeSet donated;
  CodeSet missing;  ///< Printable characters that are still without a glyph.
};

/// Gives `face`, which load_base() has loaded, the letters and punctuation of its code page. A
/// glyph is replaced only if it is known to show another character. A note sums up the result.
Extension extend_font(Typeface& face, Notices& notices, const ExtendOptions& options = {});

}  // namespace tafnt
