// Fits glyphs that have bearings into cells that have none. Every foreign font passes through here.
#pragma once

#include <optional>

#include "bdf/font.h"
#include "import/charmap.h"
#include "model/bits.h"
#include "tafnt/load.h"

namespace tafnt {

/// Here y counts down from the source's baseline, and x from the pen.
class Fitter {
 public:
  /// The source and the options must outlive the fitter.
  Fitter(const bdf::Font& source, const Selection& selection, const LoadOptions& options);

  /// Whether the selection has no glyph for any code, wanted or not.
  bool has_no_codes() const { return has_no_codes_; }

  /// 0 for a source without capitals.
  int cap_height() const { return capitals_ ? capitals_->height() : 0; }

  /// Whether all kept ink is inside the rows that `height` or `like` asks for, and no
  /// glyph is too wide.
  bool fits() const;

  /// Throws Error if it cannot be done without a loss that the options do not allow.
  Font fit(const CodePage& page, Notices& notices) const;

 private:
  /// A range of rows; `bottom` is outside.
  struct Rows {
    int top = 0;
    int bottom = 0;

    int count() const { return bottom - top; }
    bool holds(const Rect& ink) const {
      return ink.empty() || (ink.top >= top && ink.bottom <= bottom);
    }
    Rows grown_for(const Rect& ink) const;
  };

  struct Piece {
    const bdf::Glyph* glyph = nullptr;
    Rect ink;
  };

  struct Changes;

  bool kept(int slot) const;
  int grown_width(const Piece& piece) const;
  Rows own_line() const;
  Rows line_of(const Frame& frame) const;
  Rows trimmed_or_padded(Rows rows, int height) const;
  Rows final_rows() const;
  int y_offset(Rows rows) const;
  [[noreturn]] void refuse_rows(Rows rows) const;
  Glyph cut_cell(int slot, Rows rows, Changes& changes) const;
  void report(const Changes& changes, Rows rows, Notices& notices) const;

  const bdf::Font& source_;
  const LoadOptions& options_;
  CodeSet wanted_;
  std::array<Piece, slot_count> pieces_;
  bool has_no_codes_ = true;
  Rect all_ink_;                  ///< Of the kept codes.
  std::optional<Rect> capitals_;  ///< Of A to Z, kept or not.
};

}  // namespace tafnt
