// The look of a menu font. A letter's shades are its coverage, and its outline follows from that.
#pragma once

#include <array>

#include "core/shapes.h"
#include "tafnt/metrics.h"

namespace tafnt {

/// Beige in a dark outline.
MenuStyle retail_style();

/// Taken from the letters and digits.
MenuStyle style_of(const Typeface& face);

/// Takes glyphs between their coverage and a style's colours.
class MenuLook {
 public:
  explicit MenuLook(MenuStyle style);

  const MenuStyle& style() const { return style_; }

  /// The coverage of a menu font's glyph, without its outline.
  Shape undressed(const Shape& glyph) const;

  /// A glyph of coverage or plain ink in the style's colours. Its advance is the width of the
  /// result, with a gap if there is no outline to make one. A blank glyph stays as it is.
  Shape dressed(const Shape& glyph) const;

 private:
  MenuStyle style_;
  std::array<std::uint8_t, 256> coverage_;  ///< By palette index.
  std::array<bool, 256> is_letter_;         ///< The same: whether it is no part of the outline.
  std::array<std::uint8_t, 256> shade_;     ///< By coverage.
};

/// The pixels that are about half covered or more, as plain ink.
Shape solid_part(const Shape& coverage);

}  // namespace tafnt
