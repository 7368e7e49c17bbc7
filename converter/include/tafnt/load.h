// Makes a Font from a file of any readable format.
#pragma once

#include <optional>
#include <string>

#include "tafnt/bytes.h"
#include "tafnt/error.h"
#include "tafnt/fnt.h"
#include "tafnt/font.h"
#include "tafnt/metrics.h"

namespace tafnt {

/// The largest em size, in pixels, at which an outline is drawn.
inline constexpr int max_size = 512;

/// What to do with ink outside a glyph's advance or the font's line.
enum class Fit {
  grow,  ///< Widen the glyph and add rows.
  clip,  ///< Slide the ink into the cell, and cut what is still outside.
};

/// A font that the loaded glyphs are to join.
struct Base {
  Frame frame;
  CodeSet codes;
};

struct LoadOptions {
  const CodePage* codepage = nullptr;  ///< Null: the font's own, else Windows-1252.
  std::optional<CodeSet> codes;        ///< Keep only these.
  std::optional<int> y_offset;
  int spacing = 0;  ///< Columns to add after each glyph; negative takes blank ones away.
  Fit fit = Fit::grow;

  std::optional<int> face;    ///< In a collection, counted from 0.
  std::optional<int> size;    ///< The em size in pixels, or a bitmap strike.
  std::optional<int> height;  ///< Exactly so many rows, at the largest size that fits.
  std::optional<Frame> like;  ///< The same, with this height, baseline and y offset.
  std::optional<Base> join;   ///< Match these capitals, on this baseline; rows may be added.

  OnDamage on_damage = OnDamage::refuse;

  /// `codes`, else those that the base lacks, else all.
  CodeSet wanted() const { return codes ? *codes : ~(join ? join->codes : CodeSet()); }
};

/// The name of the game's format in Loaded::format.
inline constexpr std::string_view ta_format = "TA FNT";

struct Loaded {
  Font font;
  std::string format;    ///< ta_format, "BDF", "grid PNG", or FreeType's name for it.
  bool outline = false;  ///< Whether the glyphs were drawn from outlines.
};

/// Whether `file` is of a format that load_font() reads. It may still be damaged.
bool is_font(ByteView file);

/// The content decides the format: TA FNT, BDF, a grid PNG, or whatever FreeType opens. Throws
/// Error rather than return an empty font, unless that only means that a base lacks nothing.
Loaded load_font(ByteView file, Notices& notices, const LoadOptions& options = {});

}  // namespace tafnt
