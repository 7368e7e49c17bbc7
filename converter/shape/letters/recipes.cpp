#include "shape/letters/recipes.h"

namespace tafnt::letters {

std::u32string_view alike_of(const char32_t& character) {
  const std::size_t at = character == ' ' ? look_alikes.npos : look_alikes.find(character);
  if (at == look_alikes.npos) return {&character, 1};
  const std::size_t start = look_alikes.rfind(' ', at) + 1;
  return look_alikes.substr(start, look_alikes.find(' ', at) - start);
}

Art joined(const Kit& k, Art left, const Art& right, int overlap) {
  const int least = 2 * k.pen.stem + 1;
  int left_width = left.width();
  int right_width = right.width();
  while (left_width + right_width - overlap > k.widest &&
         std::max(left_width, right_width) > least) {
    --(left_width > right_width ? left_width : right_width);
  }
  left = k.with_width(left, left_width);
  return left | k.with_width(right, right_width).with_left(left.right() - overlap);
}

int stroke_at(const Art& art, int y) {
  int x = art.left();
  while (x < art.right() && !art.ink(x, y)) ++x;
  return x < art.right() ? x : art.left();
}

Art dotless(const Kit& k, char32_t letter) {
  const Art art = k.own(letter);
  // In a small font the dot may be inside the rows of x.
  int y = art.top();
  while (y < -k.height / 2 && !art.rows(y, y + 1).empty()) ++y;
  return art.rows(y < -k.height / 2 ? y : k.top, art.bottom());
}

}  // namespace tafnt::letters
