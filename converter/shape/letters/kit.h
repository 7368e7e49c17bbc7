// The measures and parts of a font's capitals, or of its small letters. Recipes are written in
// these.
#pragma once

#include <functional>
#include <string_view>

#include "shape/letters/art.h"

namespace tafnt::letters {

/// Each part has its left at column 0 and stands on the baseline, unless it says otherwise.
class Kit {
 public:
  /// Gives any character, upright and at its own bearing; empty if it cannot be had.
  using Source = std::function<Art(char32_t)>;

  /// `pitch` is the advance of a monospaced font, or 0. `room` is the rows below the baseline.
  Kit(Source source, bool capital, bool shaded, int pitch, int room);

  bool is_capital;
  bool is_shaded;
  bool is_monospaced;
  Pen pen;
  int height = 0;    ///< Of a capital, or of x.
  int top = 0;       ///< The row of that.
  int ascender = 0;  ///< The top row of b, or of a capital.
  int descent = 0;   ///< Rows that p has below the baseline.
  int middle = 0;    ///< The top row of the bar of H.
  int width = 0;     ///< Of H or n, with any serifs.
  int serif = 0;     ///< How far those reach past a stem.
  int span = 0;      ///< From the left of one of their stems to that of the other.
  int widest = 0;    ///< What a letter may take: in a monospaced font, its cell.
  int fringe = 0;    ///< The coverage by which a shaded stem is wider than the pen.

  /// A character as the font has it, or as it can be built.
  Art own(char32_t character) const;
  /// The first in the kit of the capitals, and the second in that of the small letters.
  Art either(char32_t capital, char32_t small) const { return own(is_capital ? capital : small); }

  /// H without its bar.
  const Art& stems() const { return stems_; }
  /// One of those, with the left of its stroke at column `x`.
  Art stem(int x) const;
  /// A plain upright stroke.
  Art upright(int x, int from, int to) const { return Art(Rect{x, from, x + pen.stem, to}); }
  /// A level stroke, whose top is row `y`.
  Art bar(int from, int to, int y) const { return Art(Rect{from, y, to, y + pen.bar}); }
  /// The serif that hangs from the end of a bar at the top, in a font that has serifs.
  Art beak(int x) const { return Art(Rect{x, top, x + (serif > 0), top + 2 + (height > 9)}); }
  /// A ring that fills `box`, as round as the font's O.
  Art ring(Rect box) const;
  /// The same with square corners at the left, to join a stem.
  Art bowl(Rect box) const;
  /// A stroke of the pen. The points are those of its top left corner.
  Art line(int x0, int y0, int x1, int y1) const;
  /// Strokes through pairs of digits, which are eighths of `box` across and down. A comma lifts the
  /// pen: "08 40 88, 25 65" is an A.
  Art draw(std::string_view points, Rect box) const;

  Kit with_pen(Pen other) const {
    Kit kit = *this;
    kit.pen = other;
    return kit;
  }

  Art sized(const Art& art, int new_width, int new_height) const {
    return art.sized(new_width, new_height, pen);
  }
  Art with_width(const Art& art, int wanted) const { return sized(art, wanted, art.height()); }
  /// Filling the rows from `from` up to `to`.
  Art between(const Art& art, int from, int to) const {
    return sized(art, art.width(), to - from).with_bottom(to);
  }

  /// The width of a letter with two stems and no serifs.
  int body() const { return span + pen.stem; }
  /// So many hundredths of `size`, rounded.
  static int share(int size, int percent) { return (size * percent + 50) / 100; }

 private:
  /// The first of these that can be had.
  Art first_of(std::u32string_view characters) const;
  void measure_stems(const Art& model);

  Source source_;
  int roundness_ = 1;  ///< Columns that the top row of O leaves out at a corner.
  Art stems_;
};

}  // namespace tafnt::letters
