#include <algorithm>

#include "shape/letters/recipes.h"

namespace tafnt::letters {
namespace {
namespace latin {

/// A stroke one pixel wide, which leaves a bold letter's counter open.
Art hairline(const Kit& k, int x0, int y0, int x1, int y1) {
  return k.with_pen({1, 1}).line(x0, y0, x1, y1);
}

/// E from its stem on.
Art stemmed(const Kit& k, char32_t letter) {
  const Art art = k.own(letter);
  return art.columns(stroke_at(art, k.middle), art.right());
}

Art ash(const Kit& k) {
  const Art letter = k.own('A');
  const int half = std::max(Kit::share(letter.width(), 60), k.pen.stem + 1);
  const Art leg = k.with_width(letter.columns(0, (letter.width() + 1) / 2), half);
  const Art left = leg | k.upright(half, k.top, 0) | k.bar(half - 1, half, k.top);
  return joined(k, left, stemmed(k, 'E'), k.pen.stem);
}

Art ethel(const Kit& k) {
  const Art ring = k.own('O');
  const int half = std::max(Kit::share(ring.width(), 65), k.pen.stem + 1);
  return joined(k,
                ring.columns(0, std::min(half, ring.width() - k.pen.stem - 1)) |
                    k.upright(half, k.top, 0) | k.bar(half - 2, half, k.top) |
                    k.bar(half - 2, half, -k.pen.bar),
                stemmed(k, 'E'), k.pen.stem);
}

Art with_e(const Kit& k, char32_t first) {
  const Art letter = k.own(first);
  // The tail of an a would run into the e.
  const Art body = letter.columns(0, letter.rows(k.middle, k.middle + 1).right());
  return joined(k, body, k.own('e'), k.pen.stem);
}

Art slashed(const Kit& k) {
  const Art ring = k.either('O', 'o');
  const bool is_tight = ring.width() < 2 * k.pen.stem + 3;
  const Art roomy = k.with_width(ring, ring.width() + (is_tight && ring.width() < k.widest));
  return roomy | hairline(k, 0, 0, roomy.width() - 1, k.top - 1);
}

Art l_with_stroke(const Kit& k) {
  const Art letter = k.either('L', 'l');
  const int y = (letter.top() - 1) / 2;
  const int x = stroke_at(letter, y);
  const int reach = k.is_capital && k.height > 7 ? 2 : 1;
  const Kit thin = k.with_pen({1, k.pen.stem > 1 ? 2 : 1});
  return letter | thin.line(x - 1, y + 1, x - 1, y + 1) |
         thin.line(x + k.pen.stem, y - 1, x + k.pen.stem + reach - 1, y - reach);
}

Art eth(const Kit& k) {
  const Art letter = k.own('D');
  const int x = stroke_at(letter, k.middle);
  const int inside = std::min(letter.width() / 2, letter.width() - k.pen.stem - 1);
  return crossed(k, letter, x - 1, std::max(inside, x + k.pen.stem), k.middle);
}

Art d_with_stroke(const Kit& k) {
  const Art letter = k.own('d');
  const int y = std::max(k.top - 2 * k.pen.bar, letter.top() + (k.top - letter.top() > 2));
  const int x = stroke_at(letter.columns(letter.width() / 2 + 1, letter.right()), k.middle);
  return crossed(k, letter, x - 2, x + k.pen.stem + 1, y);
}

Art small_eth(const Kit& k) {
  const Art ring = k.own('o');
  const int right = ring.width() - k.pen.stem;
  const int top = std::min(k.ascender, k.top - 2);
  return ring | k.line(1, top, right, k.top) | k.upright(right, k.top, k.middle) |
         hairline(k, right / 2 - 1, top + 2 - (k.top - top < 3), right, top);
}

Art thorn(const Kit& k) {
  const Art letter = k.own('P');
  const int x = stroke_at(letter, -2);
  const int drop = Kit::share(k.height, 20);
  return k.stem(x) |
         letter.columns(x + k.pen.stem + k.serif, letter.right()).moved(0, drop).rows(k.top, -1) |
         letter.rows(k.top, -std::max(k.height / 4, 2))
             .columns(x, x + k.pen.stem + k.serif)
             .moved(0, drop);
}

Art sharp_s(const Kit& k) {
  const int width = k.own('o').width();
  return k.draw("08 01 20 50 61 62 43 54 85 87 68 48",
                {0, k.ascender, std::max(width, 2 * k.pen.stem + 2), 0});
}

constexpr Recipe recipes[] = {
    {U'Æ', 0, ash},
    {0, U'æ', [](const Kit& k) { return with_e(k, 'a'); }},
    {U'Œ', 0, ethel},
    {0, U'œ', [](const Kit& k) { return with_e(k, 'o'); }},
    {U'Ø', U'ø', slashed},
    {U'Ł', U'ł', l_with_stroke},
    {U'Ð', 0, eth},
    {0, U'đ', d_with_stroke},
    {0, U'ð', small_eth},
    {U'Þ', 0, thorn},
    {0, U'þ',
     [](const Kit& k) {
       const Art tall = k.own('b');
       return k.own('p') |
              tall.rows(tall.top(), k.top + 1)
                  .moved(stroke_at(k.own('p'), k.middle) - stroke_at(tall, k.middle), 0)
                  .columns(0, k.serif + k.pen.stem);
     }},
    {0, U'ß', sharp_s},
    {0, U'ı', [](const Kit& k) { return dotless(k, 'i'); }},
    {0, U'ƒ',
     [](const Kit& k) {
       const Art letter = k.own('f');
       const int x = stroke_at(letter, -2);
       return letter.rows(letter.top(), -1) | k.upright(x, -1, k.descent - 1) |
              k.bar(x - 2, x + k.pen.stem - 1, std::max(k.descent, 1) - k.pen.bar);
     }},
};

}  // namespace latin
}  // namespace

std::span<const Recipe> latin_recipes() { return latin::recipes; }

}  // namespace tafnt::letters
