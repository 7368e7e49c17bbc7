#include "shape/letters/marks.h"

#include <algorithm>

#include "shape/letters/recipes.h"

namespace tafnt::letters {
namespace {

bool is_one_of(char32_t character, std::u32string_view set) {
  return set.find(character) != set.npos;
}

bool is_greek_capital(char32_t character) { return character >= U'Α' && character <= U'Ω'; }

/// Many fonts draw ` as a quote, or too large for an accent.
bool is_a_grave(const Art& art) {
  return art.height() >= 2 && art.height() <= 3 && art.width() <= 4 &&
         art.rows(art.top(), art.top() + 1).right() < art.right() &&
         art.rows(art.bottom() - 1, art.bottom()).left() > art.left();
}

}  // namespace

void Marks::learn(char32_t mark, const Art& letter) {
  const bool hangs = mark == accent::cedilla || mark == accent::ogonek;
  const Art shape = hangs ? letter.rows(0, letter.bottom()) : letter.rows(letter.top(), small_.top);
  // A mark that reaches into the rows of x belongs to a letter that was shortened for it.
  const bool is_clear =
      hangs || mark == accent::ring || letter.rows(small_.top - 1, small_.top).empty();
  if (!shape.empty() && is_clear) own_.try_emplace(mark, shape);
}

/// `is_even` is whether the letter's width is, since a mark of the same parity can be centred.
Art Marks::drawn(char32_t mark, bool is_even, int room) const {
  const int weight = std::min(small_.pen.stem, 1 + small_.height / 7);
  const bool is_bold = weight > 1;
  const Art backtick = small_.own('`');
  const bool is_tall = room > 2 && (small_.height > 9 || backtick.height() == 3);
  const auto art = [&](const char* odd, const char* even) {
    return Art(is_even != is_bold ? even : odd).smeared(weight - 1);
  };
  const Art tittle = small_.own('i').rows(ceiling_, dotless(small_, 'i').top());
  const int dot_height = std::clamp(tittle.height(), 1, 2);
  switch (mark) {
    case accent::acute:
      if (is_a_grave(backtick) && backtick.height() <= std::max(room, 2)) {
        return backtick.mirrored();
      }
      return Art(is_tall ? "..# .#. #.." : ".# #.").smeared(weight - 1);
    case accent::grave:
      return drawn(accent::acute, is_even, room).mirrored();
    case accent::circumflex:
      if (is_bold) return Art(is_even ? ".####. ##..##" : ".###. ##.##").smeared(weight - 2);
      return is_tall ? art("..#.. .#.#. #...#", "..##.. .#..#. #....#")
                     : art(".#. #.#", ".##. #..#");
    case accent::caron:
      return drawn(accent::circumflex, is_even, room).flipped();
    case accent::breve:
      if (is_bold) return Art(is_even ? "##..## .####." : "#...# .###.").smeared(weight - 2);
      return Art(is_even ? "#..# ####" : "#...# .###.");
    case accent::tilde:
      if (is_bold) return Art(".###.# #.###.");
      return Art(small_.width > 5 ? ".##.# #.##." : ".#.# #.#.");
    case accent::macron:
      return Art(
          Rect{0, 0, std::max(small_.body() - 2 * !small_.is_monospaced, 3), small_.pen.bar});
    case accent::dot:
      return Art(Rect{0, 0, std::clamp(tittle.width(), weight, weight + 1), dot_height});
    case accent::diaeresis: {
      const Art one(Rect{0, 0, weight, dot_height});
      return one | one.with_left(weight + (is_even ? 2 : 1));
    }
    case accent::ring:
      if (is_bold) return Art(is_even ? ".##. #..# .##." : ".###. ##.## .###.");
      return Art(is_even ? ".##. #..# .##." : ".#. #.# .#.");
    case accent::double_acute: {
      // Close together, two slanted strokes would be a tilde.
      const bool is_narrow = small_.width < 5 && !is_bold;
      const Art one = Art(is_narrow ? "# #" : ".# #.").smeared(weight - 1);
      return one | one.moved(weight + 1 + (!is_narrow && !is_bold), 0);
    }
    case accent::cedilla:
      return Art(room > 2 ? ".#. ..# ##." : room > 1 ? ".# #." : "#").smeared(weight - 1);
    case accent::ogonek:
      return Art(room > 1 ? "#. .#" : "#").smeared(weight - 1) | Art(room > 1 ? "... .##" : ".");
    default:
      return {};
  }
}

Art Marks::shape_of(char32_t mark, int base_width, int room) const {
  const auto own = own_.find(mark);
  if (own != own_.end() && own->second.height() <= std::max(room, 2)) return own->second;
  return drawn(mark, base_width % 2 == 0, room);
}

/// The apostrophe of ď, and the accent of Ά.
Art Marks::tick() const {
  return Art(Rect{0, 0, std::min(small_.pen.stem, 2), small_.height > 7 ? 3 : 2});
}

Art Marks::above(char32_t mark, Art base) const {
  const bool is_small = base.top() >= small_.top;
  const int room = base.top() - ceiling_;
  Art shape = shape_of(mark, base.width(), room + 2 * !is_small - 1);
  if (shape.empty()) return {};
  const bool is_dots = mark == accent::dot || mark == accent::diaeresis;
  if (is_dots && room + (small_.is_monospaced && !is_small) < shape.height() + 1) {
    shape = shape.rows(shape.top(), shape.top() + 1);
  }

  // A letter is shortened as far as it stays itself. After that, the mark may touch it.
  const int wanted = shape.height() + 1 - room;
  const int least = is_small ? std::min(small_.height, 5) : std::max(small_.height + 1, 5);
  const int slack = -base.top() - least;
  const int spare = std::clamp(slack, 0, is_small || small_.height * 10 > -base.top() * 7 ? 1 : 2);
  const bool may_touch = !is_dots && mark != accent::macron;
  // A mark that touched both stems of a U would close it to an O.
  const Art brim = base.rows(base.top(), base.top() + 1);
  const bool is_open = !brim.ink(base.left() + base.width() / 2, base.top()) &&
                       brim.width() <= shape.width() + 3 && brim.width() > base.width() / 2;
  const bool touches = wanted > 0 && !(is_open && wanted <= slack + 1) &&
                       (mark == accent::ring || (may_touch && wanted > spare));
  const int cut = std::max(wanted - touches, 0);
  if (cut > 0) {
    const Art upper = base.rows(base.top(), 0);
    const Pen pen = is_small ? small_.pen : capitals_.pen;
    base = upper.sized(upper.width(), upper.height() - cut, pen) | base.rows(0, base.bottom());
  }

  // Marks sit over the top of a letter, which for L and r is not its middle.
  const Art head = base.rows(base.top(), base.top() + std::max(base.height() / 2, 1));
  const Art& under = head.width() * 2 <= base.width() + 1 && !is_small ? head : base;
  shape = shape.centred_on(under).with_bottom(base.top() - !touches);
  const bool leans_right =
      mark == accent::acute || mark == accent::tilde || mark == accent::double_acute;
  const bool is_uneven = (under.width() - shape.width()) % 2 != 0;
  return base | shape.moved(leans_right && is_uneven, 0);
}

Art Marks::below(char32_t mark, char32_t base_name, const Art& base) const {
  const int room = std::max(floor_, 1);
  if (mark == accent::ogonek) {
    const Art foot = base.rows(-1, 0);
    const bool is_round = is_one_of(base_name, U"eU");
    const Art shape = shape_of(mark, 0, room).with_top(0);
    return base | shape.with_right(
                      std::min(foot.right() + !is_round, base.right() + small_.is_monospaced));
  }
  if (is_one_of(base_name, U"CcSsTt")) {
    return base | shape_of(mark, 0, room).centred_on(base).with_top(0);
  }
  // Latvian's cedilla is a comma, and over a g it is turned.
  const Art comma = Art(room > 2 ? ".# #." : "#").smeared(std::min(small_.pen.stem, 2) - 1);
  if (base_name == 'g') return above(accent::acute, base);
  return base | comma.centred_on(base).with_top(room > 1 ? 1 : 0);
}

Art Marks::put(char32_t mark, char32_t base_name, Art base) const {
  if (base.empty()) return {};
  if (mark == accent::cedilla || mark == accent::ogonek) return below(mark, base_name, base);
  if (is_one_of(base_name, U"iіj")) base = base.rows(dotless(small_, 'i').top(), base.bottom());
  if (mark == accent::caron && is_one_of(base_name, U"dltL")) {
    const int top = std::max(std::min(base.top(), small_.ascender) - (base_name == 't'), ceiling_);
    const Art beside = base.rows(top, top + tick().height() + (base_name != 't'));
    const int x = beside.empty()
                      ? base.right() - 1
                      : base.rows(top, std::min(beside.bottom(), small_.top)).right() + 1;
    return base | tick().with_left(x).with_top(
                      std::min(top, small_.top - tick().height() - (base_name == 't')));
  }
  if (mark == accent::acute && is_greek_capital(base_name)) {
    const int top = std::max(base.top() - 1, ceiling_);
    return base |
           tick().with_top(top).with_right(base.rows(top, top + tick().height() + 1).left() - 1);
  }
  if (mark == accent::acute && is_one_of(base_name, U"ϊϋ")) {
    const Art plain = base.rows(small_.top, 0);
    const Art all("..#.. #.#.#");
    return plain | all.centred_on(plain).with_bottom(std::max(small_.top - 1, ceiling_ + 2));
  }
  return above(mark, std::move(base));
}

Art Marks::alone(char32_t mark) const {
  const bool hangs = mark == accent::cedilla || mark == accent::ogonek;
  const Art shape = shape_of(mark, 1, hangs ? floor_ : small_.top - ceiling_).with_left(0);
  return hangs ? shape.with_top(0)
               : shape.with_top(std::max(small_.top - 1 - shape.height(), ceiling_));
}

}  // namespace tafnt::letters
