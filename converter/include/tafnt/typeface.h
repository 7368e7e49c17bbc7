// The one model of a font, which every format is read into and written from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "tafnt/font.h"

namespace tafnt {

/// A glyph with bearings. Its box may pass its advance and the font's rows.
struct Shape {
  int advance = 0;
  int left = 0;            ///< Of the box, from the pen.
  int top = 0;             ///< Of the box, counted down from the baseline.
  Bitmap mask = {};        ///< The pixels that are drawn.
  Bytes shades = {};       ///< One for each pixel of the box, unless the font is of plain ink.
  std::uint32_t line = 0;  ///< Where a text file defines it; else 0.

  /// Whether the glyph is there at all.
  explicit operator bool() const { return advance != 0 || mask; }
};

/// What Shape::shades holds.
enum class Tones {
  ink,       ///< Nothing: the caller picks one colour.
  coverage,  ///< How much of the pixel an outline covers, from 0 to 255.
  palette,   ///< Indexes into the game's palette, as in a menu font.
};

/// What a font's makers ask to have passed on with it, in UTF-8.
struct Credits {
  std::string copyright;
  std::string notice;
  std::string comments;  ///< Lines, each with its line feed.
};

/// Facts about the file that a font was read from.
struct Origin {
  std::string format;        ///< "TA FNT", "BDF", "grid PNG", or FreeType's name for it.
  bool native = false;       ///< It was made for the game, and so states a y offset.
  bool outline = false;      ///< Its glyphs were drawn from curves, at a size that we chose.
  bool on_grid = false;      ///< They are a pixel font's, and were drawn as its designer did.
  std::size_t left_out = 0;  ///< How many of its glyphs have no slot here.
  /// If it has several: its faces, and then the named instances of those that are variable.
  std::vector<std::string> faces;
  /// The page that the file names, if the font has been labelled with another.
  const CodePage* named_page = nullptr;
  /// Kept by a format whose writer can reuse what is unchanged.
  std::shared_ptr<const Bytes> file;
};

struct Typeface {
  Typeface() = default;
  /// Not explicit, so that whatever takes a Typeface takes a Font.
  Typeface(Font cells);

  int ascent = 1;      ///< Rows above the baseline.
  int descent = 0;     ///< Rows below it.
  int y_offset = 0;    ///< The top row is drawn this far above the pen.
  int first_code = 0;  ///< As in Font.
  int reserved = 0;    ///< As in Font.
  Tones tones = Tones::ink;
  const CodePage* codepage = &default_codepage();              ///< Never null.
  std::vector<Shape> glyphs = std::vector<Shape>(slot_count);  ///< By slot.
  int menu_height = 0;  ///< Of a menu font's I, by which the game spaces lines. Else 0.
  CodeSet unboxed;      ///< Codes of a menu font that lack even the box of a missing letter.
  std::string name;
  Credits credits;
  Origin origin;

  int height() const { return ascent + descent; }
  bool is_menu() const { return tones == Tones::palette; }

  /// From the top of one line of text to that of the next.
  int line_height() const { return is_menu() ? menu_height + 2 : height(); }

  /// What the game draws for a byte: in a menu font, that is a box where a letter is missing.
  const Shape& drawn(std::uint8_t code) const {
    return glyphs[is_menu() && !glyphs[code] && !unboxed[code] ? placeholder_slot : code];
  }

  /// The codes that have a glyph.
  CodeSet codes() const;

  /// The first code as a .fnt must state it.
  int table_start() const;
};

/// The font as a .fnt holds it. Throws Error for a shaded font, and if a glyph does not fit its
/// cell, which is never so for a 1-bit font that load_typeface() returns.
Font cells_of(const Typeface& face);

/// Adds blank rows, or removes them for a negative count. Text stays in place, since the y offset
/// follows the rows above. Throws Error rather than cut ink.
void add_rows(Typeface& face, int above, int below);

}  // namespace tafnt
