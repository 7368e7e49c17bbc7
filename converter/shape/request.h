// What a reader is asked for.
#pragma once

#include "tafnt/options.h"

namespace tafnt {

/// The user's options, and what the font is loaded for.
struct Request : LoadOptions {
  /// Whether the font is to be given more glyphs, as by load_base().
  bool is_base = false;
  /// The font that the glyphs are to join, as by load_donor().
  const Typeface* joins = nullptr;

  /// Whether the font is to stand in for one whose capital height is known.
  bool matches_capitals() const { return like && like->cap_height > 0 && !joins; }

  bool picks_face() const { return face || !face_name.empty(); }

  /// That of the font which this one is to join or to stand in for.
  std::optional<Frame> frame() const { return joins ? frame_of(*joins) : like; }

  /// Whether the result is to be a menu font; none if that is up to the source.
  std::optional<bool> wants_menu() const {
    if (joins) return joins->is_menu();
    if (tones) return tones == Tones::palette;
    return like ? std::optional(like->menu.has_value()) : std::nullopt;
  }

  /// `codes`, else those that the font to be joined lacks, else all.
  CodeSet wanted() const { return codes ? *codes : ~(joins ? joins->codes() : CodeSet()); }
};

}  // namespace tafnt
