// Makes any character that it can, from the glyphs that a font is known to have.
#pragma once

#include <map>
#include <optional>

#include "core/menu_look.h"
#include "shape/letters/marks.h"
#include "tafnt/options.h"

namespace tafnt::letters {

/// A font's glyphs, by the characters that they show.
using Stock = std::map<char32_t, Shape>;

enum class Way { own, alike, accented, built };

struct Made {
  Shape glyph;
  Way way = Way::own;
};

class Workshop {
 public:
  /// `face` gives the rows and the style. Under Fit::grow a glyph may pass those rows.
  Workshop(const Typeface& face, Stock stock, Fit fit);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;

  /// Nothing if there is no recipe, or the font lacks the parts. `wider` adds columns to a glyph
  /// that would be the same as another.
  std::optional<Made> make(char32_t character, int wider = 0);

  /// A glyph from elsewhere, shortened if it passes the rows.
  Shape squeezed(const Shape& glyph) const;

  /// A glyph of the font as upright coverage, counted from the foot of its capitals.
  Art art_of(const Shape& glyph) const;

  /// The same for a character that can be made; else empty.
  Art art_of(char32_t character) { return piece(character).art; }

  const Kit& small() const { return *small_; }

 private:
  struct Piece {
    Art art;
    int advance = 0;
    Way way = Way::own;
  };

  const Piece& piece(char32_t character);
  Piece find_piece(char32_t character);
  Piece from_recipe(char32_t character);
  Piece spaced(const Art& art, bool is_capital);
  const Shape* in_stock(char32_t character) const;
  void measure_slant();
  int lean(int y) const;
  Art slanted(const Art& art) const;
  Art within_rows(const Art& art) const;
  Shape glyph_of(const Piece& piece) const;

  Stock stock_;
  std::optional<MenuLook> look_;
  int foot_ = 0;     ///< The row below the capitals, in the font's own count.
  int ceiling_ = 0;  ///< The highest row for ink, and the row below the lowest.
  int floor_ = 0;
  double slant_ = 0;  ///< Columns to the right for each row up.
  double phase_ = 0;
  int pitch_ = 0;  ///< The advance of a monospaced font.
  bool lacks_a_part_ = false;
  std::map<char32_t, Piece> pieces_;
  std::optional<Kit> capitals_;
  std::optional<Kit> small_;
  std::optional<Marks> marks_;
};

}  // namespace tafnt::letters
