// Punctuation, and the signs that can be had from letters.
#include <algorithm>

#include "shape/letters/recipes.h"

namespace tafnt::letters {
namespace {
namespace signs {

/// A piece `count` times, a column apart.
Art repeated(const Art& piece, int count, int gap = 1) {
  Art all = piece;
  for (int i = 1; i < count; ++i) all = all | piece.with_left(all.right() + gap);
  return all;
}

Art raised(const Kit& k, const Art& piece) { return piece.with_top(k.top); }

/// At about two thirds of its size, and at the top of the capitals.
Art superior(const Kit& k, char32_t character) {
  const Art letter = k.own(character);
  const int width =
      std::max(Kit::share(letter.width(), 70), std::min(letter.width(), 2 * k.pen.stem + 1));
  const int height = std::max(Kit::share(letter.height(), 65),
                              std::min(letter.height(), character == 'o' ? 3 : 5));
  return raised(k, k.sized(letter, width, height));
}

Art dash(const Kit& k, int width) {
  const Art hyphen = k.own('-');
  return Art(Rect{0, hyphen.top(), std::max(std::min(width, k.widest + 1), hyphen.width()),
                  hyphen.bottom()});
}

Art chevron(const Kit& k) {
  const int reach = std::max((k.height - 2) / 3, 1);
  const Kit thin = k.with_pen({std::min(k.pen.stem, 2), 1});
  return thin.line(reach, k.middle - reach, 0, k.middle) |
         thin.line(0, k.middle, reach, k.middle + reach);
}

Art guillemet(const Kit& k) {
  return chevron(k) | chevron(k).moved(std::min(k.pen.stem, 2) + 1, 0);
}

Art numero(const Kit& k) {
  const Art ring = superior(k, 'o').moved(0, k.height > 7);
  const Art sign = crossed(k, ring, 0, ring.width(), std::min(ring.bottom() + 1, -k.pen.bar));
  const Art letter = k.own('N');
  const int room = std::max(k.widest - 1 - sign.width(), 2 * k.pen.stem + 2);
  const Art left = k.with_width(letter, std::min(letter.width(), room));
  return left | sign.with_left(left.right() + 1);
}

Art euro(const Kit& k) {
  const Art letter = k.own('C');
  const Art body =
      k.with_width(letter, letter.width() - (letter.width() > 2 * k.pen.stem + 2)).moved(1, 0);
  const int end = body.right() - k.pen.stem - 1;
  const Art open = body.without({end, k.middle - 1, body.right(), k.middle + k.pen.bar + 1});
  return open | Art(Rect{0, k.middle - 1, end, k.middle}) |
         Art(Rect{0, k.middle + k.pen.bar, end, k.middle + k.pen.bar + 1});
}

/// Upside down, and hanging from the top of the small letters.
Art inverted(const Kit& k, char32_t sign) {
  const Art art = k.own(sign).turned();
  return art.with_bottom(std::min(k.top + art.height(), k.descent));
}

Art dot(const Kit& k) { return k.own('.').with_top(k.middle - k.own('.').height() / 2); }

Art dagger(const Kit& k, bool is_double) {
  const int arm = k.height > 7 ? 2 : 1;
  const Art cross = k.bar(-arm, k.pen.stem + arm, k.top + arm);
  return k.upright(0, k.top, 1) | cross | (is_double ? cross.with_bottom(1 - arm) : Art());
}

/// A letter in a ring of single pixels.
Art circled(const Kit& k, char32_t letter) {
  const int side = std::max(k.height, 9);
  const Kit thin = k.with_pen({1, 1});
  const Rect box = Rect{0, -side, side, 0}.moved(0, (side - k.height + 1) / 2);
  const Rect inner{box.left + 3, box.top + 2, box.right - 3, box.bottom - 2};
  return thin.draw("20 60 82 86 68 28 06 02 20", box) |
         thin.draw(letter == 'C' ? "80 40 02 06 48 88" : "08 00 40 82 44 04, 44 88", inner);
}

constexpr Recipe recipes[] = {
    {U'’', 0, [](const Kit& k) { return raised(k, k.own(',')); }},
    {U'‘', 0, [](const Kit& k) { return raised(k, k.own(',').turned()); }},
    {U'”', 0, [](const Kit& k) { return repeated(k.own(U'’'), 2); }},
    {U'“', 0, [](const Kit& k) { return repeated(k.own(U'‘'), 2); }},
    {U'„', 0, [](const Kit& k) { return repeated(k.own(','), 2); }},
    {U'…', 0,
     [](const Kit& k) { return repeated(k.own('.'), 3, k.is_monospaced || k.height < 9 ? 1 : 2); }},
    {U'–', 0,
     [](const Kit& k) { return dash(k, std::max(k.own('0').width(), k.own('-').width() + 1)); }},
    {U'—', 0,
     [](const Kit& k) {
       return dash(k, std::max(k.own('M').width() + 1, k.own(U'–').width() + 2));
     }},
    {0, U'‹', chevron},
    {0, U'›', [](const Kit& k) { return chevron(k).mirrored(); }},
    {0, U'«', guillemet},
    {0, U'»', [](const Kit& k) { return guillemet(k).mirrored(); }},
    {0, U'¡', [](const Kit& k) { return inverted(k, '!'); }},
    {0, U'¿', [](const Kit& k) { return inverted(k, '?'); }},
    {U'№', 0, numero},
    {U'€', 0, euro},
    {U'·', 0, dot},
    {U'•', 0,
     [](const Kit& k) {
       const Art disc(k.height > 8 ? ".##. #### #### .##." : "### ### ###");
       return disc.with_top(k.middle - 1);
     }},
    {U'°', 0,
     [](const Kit& k) {
       return raised(k, Art(k.height > 7 ? ".##. #..# #..# .##." : ".#. #.# .#."));
     }},
    {U'ª', 0, [](const Kit& k) { return superior(k, 'a'); }},
    {U'º', 0,
     [](const Kit& k) {
       const Art ring = superior(k, 'o');
       return ring | Art(Rect{0, ring.bottom() + 1, ring.width(), ring.bottom() + 2});
     }},
    {U'¹', 0, [](const Kit& k) { return superior(k, '1'); }},
    {U'²', 0, [](const Kit& k) { return superior(k, '2'); }},
    {U'³', 0, [](const Kit& k) { return superior(k, '3'); }},
    {U'™', 0,
     [](const Kit& k) { return raised(k, Art("###.#...# .#..##.## .#..#.#.# .#..#...#")); }},
    {U'©', 0, [](const Kit& k) { return circled(k, 'C'); }},
    {U'®', 0, [](const Kit& k) { return circled(k, 'R'); }},
    {U'†', 0, [](const Kit& k) { return dagger(k, false); }},
    {U'‡', 0, [](const Kit& k) { return dagger(k, true); }},
    {U'¦', 0,
     [](const Kit& k) {
       return k.own('|').without({0, k.middle, k.width, k.middle + k.pen.bar + 1});
     }},
    {U'±', 0,
     [](const Kit& k) {
       const Art plus = k.own('+').with_bottom(-1 - k.pen.bar);
       return crossed(k, plus, 0, plus.width(), -k.pen.bar);
     }},
    {0, U'×',
     [](const Kit& k) {
       const int side = (k.height - 1) | 1;
       return Art::of({0, 0, side, side},
                      [&](int x, int y) { return x == y || x + y == side - 1 ? 255 : 0; })
           .with_bottom(-1);
     }},
    {0, U'÷',
     [](const Kit& k) {
       const Art line = dash(k, std::max(k.own('+').width(), 3));
       const Art point = k.own('.').centred_on(line);
       return line | point.with_bottom(line.top() - 1) | point.with_top(line.bottom() + 1);
     }},
    {0, U'¬',
     [](const Kit& k) {
       const Art line = dash(k, k.own('+').width());
       return line | k.upright(line.right() - k.pen.stem, line.top(), line.bottom() + 2);
     }},
};

}  // namespace signs
}  // namespace

std::span<const Recipe> sign_recipes() { return signs::recipes; }

}  // namespace tafnt::letters
