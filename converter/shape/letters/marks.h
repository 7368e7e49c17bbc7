// Accents: their shapes, and their places on a letter.
#pragma once

#include <map>

#include "shape/letters/kit.h"

namespace tafnt::letters {

namespace accent {
inline constexpr char32_t grave = 0x300;
inline constexpr char32_t acute = 0x301;
inline constexpr char32_t circumflex = 0x302;
inline constexpr char32_t tilde = 0x303;
inline constexpr char32_t macron = 0x304;
inline constexpr char32_t breve = 0x306;
inline constexpr char32_t dot = 0x307;
inline constexpr char32_t diaeresis = 0x308;
inline constexpr char32_t ring = 0x30A;
inline constexpr char32_t double_acute = 0x30B;
inline constexpr char32_t caron = 0x30C;
inline constexpr char32_t cedilla = 0x327;
inline constexpr char32_t ogonek = 0x328;
}  // namespace accent

class Marks {
 public:
  /// `ceiling` is the highest row that a mark may have, and `floor` the row below the lowest.
  Marks(const Kit& capitals, const Kit& small, int ceiling, int floor)
      : capitals_(capitals), small_(small), ceiling_(ceiling), floor_(floor) {}

  /// Takes the mark of one of the font's own small letters, unless it has one for that accent.
  void learn(char32_t mark, const Art& letter);

  /// `base` with the mark; empty for an accent that we do not know. `base_name` is its character.
  Art put(char32_t mark, char32_t base_name, Art base) const;

  /// The mark on its own, where it would be over a small letter or under one.
  Art alone(char32_t mark) const;

 private:
  Art shape_of(char32_t mark, int base_width, int room) const;
  Art drawn(char32_t mark, bool is_even, int room) const;
  Art above(char32_t mark, Art base) const;
  Art below(char32_t mark, char32_t base_name, const Art& base) const;
  Art tick() const;

  const Kit& capitals_;
  const Kit& small_;
  int ceiling_;
  int floor_;
  std::map<char32_t, Art> own_;
};

}  // namespace tafnt::letters
