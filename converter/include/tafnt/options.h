// How a font is to be shaped as it is loaded.
#pragma once

#include <optional>

#include "tafnt/metrics.h"

namespace tafnt {

/// The largest em size, in pixels, at which an outline is drawn.
inline constexpr int max_size = 512;

inline constexpr int max_scale = 32;

/// What to do with ink outside a glyph's advance or the font's line.
enum class Fit {
  grow,  ///< Widen the glyph and add rows.
  clip,  ///< Slide the ink into the cell, and cut what is still outside.
};

/// What to do with a file of which only a part can be read.
enum class OnDamage { refuse, salvage };

struct LoadOptions {
  /// It labels a font whose glyphs are stored by byte, and maps any other. Null: the font's own.
  const CodePage* codepage = nullptr;
  std::optional<CodeSet> codes = {};  ///< Keep only these.
  std::optional<int> y_offset = {};
  int spacing = 0;  ///< Columns to add after each glyph; negative takes blank ones away.
  Fit fit = Fit::grow;

  double scale = 1;  ///< Enlarges the bitmaps, before any other shaping.

  std::optional<int> face = {};    ///< As in Origin::faces.
  std::string face_name = {};      ///< The same by its name, or by its style alone.
  std::optional<int> size = {};    ///< The em size in pixels, or a bitmap strike.
  std::optional<int> height = {};  ///< Exactly so many rows, at the largest size that fits.
  std::optional<Frame> like = {};  ///< With this height, baseline, y offset and capital height.

  /// Draw a donor's outlines as narrow and as heavy as the letters that they join.
  bool matches_strokes = false;

  /// Tones::ink for a 1-bit font, or Tones::palette for a menu font. None: as `like` is, or else as
  /// the font is.
  std::optional<Tones> tones = {};

  OnDamage on_damage = OnDamage::refuse;
};

}  // namespace tafnt
