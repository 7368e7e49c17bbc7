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

  /// `codes`, else those that the font to be joined lacks, else all.
  CodeSet wanted() const { return codes ? *codes : ~(joins ? joins->codes() : CodeSet()); }
};

}  // namespace tafnt
