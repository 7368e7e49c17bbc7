// FreeType used plainly, without any of our code, as the judge of our pixels.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <optional>
#include <utility>
#include <vector>

#include "tafnt/tafnt.h"

namespace tafnt::test {

/// Inked pixels as (row, column), sorted. Rows count down from the baseline.
using Ink = std::vector<std::pair<int, int>>;

struct Drawn {
  int advance = 0;
  Ink ink;

  bool operator==(const Drawn&) const = default;
};

Drawn drawn(const Glyph& glyph, int baseline);

/// What growing a cell must make of a glyph: moved right and widened no more than its ink needs.
Drawn grown(Drawn glyph);

class Oracle {
 public:
  /// `file` must outlive the oracle. A size of 0 takes the first strike.
  explicit Oracle(ByteView file, int size = 0);
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  ~Oracle() { FT_Done_FreeType(library_); }

  explicit operator bool() const { return face_ != nullptr; }
  FT_Face face() const { return face_; }
  int ascent() const { return static_cast<int>(face_->size->metrics.ascender / 64); }

  std::optional<Drawn> draw(char32_t code) const;

 private:
  FT_Library library_ = nullptr;
  FT_Face face_ = nullptr;
};

}  // namespace tafnt::test
