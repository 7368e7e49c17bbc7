// The cells of a .fnt: 256 pictures of one height, without bearings or kerning.
#pragma once

#include <array>
#include <string>

#include "tafnt/bitmap.h"
#include "tafnt/codepage.h"
#include "tafnt/codes.h"

namespace tafnt {

/// The largest width and height of a glyph.
inline constexpr int max_extent = 255;
inline constexpr int min_y_offset = -128;
inline constexpr int max_y_offset = 127;

/// A font has one slot for each code, and then one for the placeholder: the box that stands for a
/// missing letter. The game draws that of a menu font, and never that of a .fnt.
inline constexpr int placeholder_slot = code_count;
inline constexpr int slot_count = code_count + 1;

/// A cell, whose width is also its advance. A glyph of width 0 is absent.
class Glyph : public Bitmap {
 public:
  Glyph() noexcept = default;
  /// A blank glyph. Throws Error unless both sides are from 1 to max_extent.
  Glyph(int width, int height);

  /// Becomes the glyph whose bits() are the first byte_count() bytes of `packed`.
  void assign(int width, int height, ByteView packed);
};

struct Font {
  int height = 1;      ///< Of every glyph, and of a line.
  int y_offset = 0;    ///< The top row is drawn this far above the pen. It is not the baseline.
  int first_code = 0;  ///< Where the file's table starts, unless a glyph has a lower code.
  int reserved = 0;    ///< Header byte 1, which the game never reads.
  const CodePage* codepage = &default_codepage();  ///< Never null.
  std::array<Glyph, slot_count> glyphs;            ///< By slot.

  /// The codes that have a glyph.
  CodeSet codes() const;

  /// The first code as a file must state it.
  int table_start() const;

  bool operator==(const Font&) const = default;
};

/// Throws Error unless the header is in range and every glyph has the font's height.
void validate(const Font& font);

/// "0x41" or "placeholder".
std::string slot_name(int slot);

}  // namespace tafnt
