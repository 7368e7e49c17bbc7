#include <algorithm>

#include "shape/letters/recipes.h"

namespace tafnt::letters {
namespace {
namespace cyrillic {

/// How far the tails of Д, Ц and Щ hang.
int tail(const Kit& k) { return k.pen.bar + (k.height > 6 && k.descent > 2); }

/// The width of a letter like B, without its serif.
int bowl_width(const Kit& k) {
  const int own =
      k.is_capital ? k.own('B').width() - k.serif : k.body() - (k.span > 5 && !k.is_monospaced);
  return std::max(own, 2 * k.pen.stem + 1);
}

/// A stem at column 0 that something is joined to, and so has serifs only at its left.
Art spine(const Kit& k) { return k.stem(0).columns(-k.serif, k.pen.stem); }

/// Under five rows there is no room to build three bars or a diagonal, so those letters are drawn.
Art tiny(const Kit& k, std::string_view rows) { return k.between(Art(rows), k.top, 0); }

Art en(const Kit& k) { return crossed(k, k.stems(), k.serif, k.serif + k.span, k.middle); }

Art pe(const Kit& k) { return crossed(k, k.stems(), k.serif, k.serif + k.body(), k.top); }

Art ghe(const Kit& k) {
  if (k.is_capital && !k.is_shaded) {
    return k.with_width(k.own('L').flipped(), std::max(k.own('F').width(), k.own('L').width()));
  }
  const int width = std::max(k.body() - !k.is_monospaced, k.pen.stem + 2);
  return (k.stem(0) | k.bar(0, width, k.top) | k.beak(width - 1)).with_left(0);
}

Art te(const Kit& k) {
  const int wanted = k.is_monospaced ? k.own('T').width() : k.width - k.serif;
  const int arm = std::max((std::min(wanted + !k.is_monospaced, k.widest) - k.pen.stem) / 2,
                           1 + (k.pen.stem > 1 && !k.is_monospaced));
  const Art top =
      k.bar(-arm, k.pen.stem + arm, k.top) | k.beak(-arm) | k.beak(k.pen.stem + arm - 1);
  return (top | k.stem(0)).with_left(0);
}

Art soft_of_width(const Kit& k, int width) {
  return k.stem(0).rows(k.top, k.top + 1) | spine(k) |
         k.bowl({0, k.middle, std::max(width, 2 * k.pen.stem + 1), 0});
}

Art soft(const Kit& k) { return soft_of_width(k, bowl_width(k)); }

Art be(const Kit& k) {
  const int end = bowl_width(k) - (bowl_width(k) > 5);
  return soft(k) | k.bar(0, end, k.top) | k.beak(end - 1).rows(k.top, k.middle - 2);
}

Art small_be(const Kit& k) {
  const Art ring = k.own('o');
  const int top = std::min(k.ascender, k.top - 1 - k.pen.bar);
  const bool has_flick = k.top - top > k.pen.bar + 1 && k.serif > 0;
  const int flag = top + has_flick;
  return ring | k.upright(0, flag + 1, k.middle + 1) | k.bar(1, ring.width() - 1, flag) |
         k.bar(ring.width() - 2, ring.width() - (k.pen.stem < 2 && !has_flick && ring.width() > 4),
               top);
}

Art ve(const Kit& k) {
  if (k.height < 5) return tiny(k, "##. ### #.# ##.");
  const int width = bowl_width(k);
  const bool has_narrow_top = k.serif > 0 && width > 2 * k.pen.stem + 2;
  return spine(k) | k.bowl({0, k.top, width - has_narrow_top, k.middle + k.pen.bar}) |
         k.bowl({0, k.middle, width, 0});
}

Art small_ya(const Kit& k) {
  if (k.height < 5) return tiny(k, ".## #.# .## #.#");
  const int width = bowl_width(k);
  const int foot = k.middle + k.pen.bar + (k.height > 7 || k.height == 6);
  const int right = width - k.pen.stem;
  const int knee = std::max(right - (-1 - foot) - (foot == -1), std::min(k.pen.stem + 1, right));
  const Art leg = k.line(knee, foot, right, -k.pen.bar) | k.bar(right, width + k.serif, -k.pen.bar);
  return (k.stem(0).rows(-1, 0) | spine(k) | k.bowl({0, k.top, width, foot}) | leg).mirrored();
}

/// A bar, a right stem, and a left leg that bends out at its foot.
Art el(const Kit& k) {
  const bool is_roomy = k.span > k.pen.stem + 3 && !k.is_monospaced;
  const int indent = 1 + (is_roomy && k.serif > 0);
  const int width =
      std::min(k.body() + (k.serif > 0 || k.span < k.pen.stem + (k.is_capital ? 2 : 3)), k.widest);
  const int right = std::max(width - k.pen.stem, indent + k.pen.stem + 1);
  const Art leg = k.upright(indent, k.top, -indent * k.pen.bar) |
                  k.line(indent, -1 - indent - (indent > 1), 1, -2) |
                  k.bar(0, k.pen.stem + (indent > 1), -k.pen.bar);
  const int shoulder = k.serif > 0 && is_roomy ? indent - 1 : k.is_monospaced ? indent + 1 : indent;
  return leg.without({0, k.top, shoulder, k.top + 1}) | k.stem(right) |
         k.bar(shoulder, right, k.top);
}

Art de(const Kit& k) {
  const int stem = k.pen.stem;
  const int inner = std::max(k.body() - (k.is_capital || k.span > 4), 2 * stem + 1);
  const int width = std::max(std::min(inner + 2, k.widest), 2 * stem + 3);
  const int right = width - 1 - stem;
  const bool slants = right - stem > 2;
  const int knee = k.is_monospaced ? k.top + 1 : -k.height / 3 - 1;
  const Art leg = k.upright(1 + slants, k.top, knee) | k.upright(1, knee, 0);
  return leg | k.upright(right, k.top, 0) |
         k.bar(1 + slants - k.serif, right + stem + k.serif, k.top) | k.bar(0, width, -k.pen.bar) |
         k.upright(0, 0, tail(k)) | k.upright(width - stem, 0, tail(k));
}

Art ka(const Kit& k) {
  const Art letter = k.own('k');
  const int x = stroke_at(letter, std::max(k.top - 1, letter.top()));
  return letter.rows(k.top, 0) | k.stem(x).rows(k.top, k.top + 1);
}

Art zhe(const Kit& k) {
  const int stem = k.pen.stem;
  const int wanted = std::clamp(Kit::share(k.span, k.is_capital ? 45 : 55),
                                stem > 1 || k.span > 3 ? 2 : 1, std::max(k.height / 2 - 1, 2));
  const int reach = std::clamp((k.widest - 3 * stem) / 2, 1, wanted);
  const int knee = std::min(reach == 1 ? 1 : reach + (stem > 1) * 2, -k.middle - 1);
  const int low = k.middle + k.pen.bar - 1;
  const int rise = std::min(knee, k.middle - k.top);
  const Art arms = k.bar(0, stem, k.middle) | k.line(1, k.middle - 1, reach, k.middle - rise) |
                   k.upright(reach, k.top, k.middle - rise) |
                   k.line(1, low + 1, reach, std::min(low + knee, -k.pen.bar)) |
                   k.upright(reach, low + knee, 0);
  const int flare = std::min(k.serif, 1);
  const Art half = (arms | k.bar(reach, reach + stem + flare, k.top) |
                    k.bar(reach, reach + stem + flare, -k.pen.bar))
                       .rows(k.top, 0);
  const Art middle = reach > 2 ? k.stem(0).columns(-1, stem + 1) : k.upright(0, k.top, 0);
  return half.mirrored().with_right(0) | middle | half.with_left(stem);
}

/// Two bowls that are open at the left.
Art ze(const Kit& k) {
  if (k.height < 5) return tiny(k, "### .#. ..# ###");
  const int width = std::max(std::min(k.either('C', 'c').width(), bowl_width(k)) +
                                 (!k.is_monospaced && k.span > 2 * k.pen.stem),
                             k.pen.stem + 2);
  const Art rings =
      k.ring({0, k.top, width, k.middle + k.pen.bar}) | k.ring({0, k.middle, width, 0});
  const int lip = k.pen.bar + (k.height >= 4 + 3 * k.pen.bar) + (k.height > 8 && k.pen.stem > 1);
  const int waist = std::min(std::max(width / 3, k.pen.stem + (width > 4)), width - k.pen.stem - 1);
  Art open = rings.without({0, k.top + lip, width - k.pen.stem - 1, -lip}) |
             k.bar(waist, width - 1 - (width > 7), k.middle);
  if (lip > k.pen.bar) return open;
  return open | k.bar(0, 2, k.top) | k.bar(0, 2, -k.pen.bar);
}

Art i(const Kit& k) {
  if (k.height < 5) return tiny(k, "#..# #.## ##.# #..#");
  Art mirror = k.own('N').mirrored();
  const bool is_as_heavy =
      mirror.ink(k.pen.stem - 1, k.top + 1) && mirror.ink(k.pen.stem - 1, k.middle);
  if (k.is_capital && k.serif == 0 && !k.is_shaded && is_as_heavy) return mirror;
  // Stems that are close together need more room for the diagonal to show.
  const int own = k.span - k.pen.stem;
  const int counter =
      std::max(own, std::min(k.pen.stem > 1 && !k.is_shaded ? 2 : 3, own + k.widest - k.width));
  const int left = k.serif + k.pen.stem;
  const Art stems = k.with_width(k.stems(), k.width + counter - own);
  const int thick = k.pen.stem > 1 || (k.is_shaded && k.height > 6) ? 2 : 1;
  const int inset = std::clamp((k.height - counter * thick) / 2, 1, k.is_capital ? 2 : k.height);
  const Art diagonal =
      k.with_pen({1, thick}).line(left, -inset - thick, left + counter - 1, k.top + inset);
  return stems | diagonal;
}

Art em(const Kit& k) {
  const int stem = k.pen.stem;
  const int counter = std::max((k.span - stem + 2 * !k.is_monospaced) | 1, 3);
  const int width = std::max(std::min(k.width - k.span + stem + counter, k.widest), 2 * stem + 3);
  const int left = k.serif + stem - 1;
  const int thick = stem > 1 ? 2 + (k.height > 7) : 1;
  const int steps = (width - 1) / 2 - left;
  const int depth = std::min(
      k.serif > 0 ? k.height : steps * std::max(thick - 1, 1) + (k.height > 5 && stem == 1),
      k.height - thick - 1);
  const Art half = k.with_pen({1, thick}).line(left, k.top, left + steps, k.top + depth) |
                   k.stem(k.serif).without({left + 1, k.top, width, k.top + 1});
  return half | half.mirrored().with_right(width);
}

Art u(const Kit& k) {
  const Art letter = k.own('y');
  if (k.is_monospaced || letter.rows(-1, 0).width() * 2 > letter.width() + 1) {
    return k.between(letter, k.top, 0);
  }
  const int fork = -Kit::share(k.height, 22);
  const int width = std::max(k.own('Y').width() - 2 * k.serif, 2 * k.pen.stem + 2);
  const int tip = (width - k.pen.stem + 1) / 2;
  const int foot = std::max(tip - 1 - (k.height > 9), 1);
  const Art tops = k.serif > 0 ? k.stem(0) | k.stem(width - k.pen.stem) : Art();
  return k.line(0, k.top, tip, fork - 1) | k.line(width - k.pen.stem, k.top, tip, fork - 1) |
         k.line(tip, fork - 1, foot, -1 - k.pen.bar) |
         k.bar(std::max(foot - 2, 0), foot + k.pen.stem - 1, -k.pen.bar) |
         tops.rows(k.top, k.top + 1);
}

Art ef(const Kit& k) {
  const int stem = k.pen.stem;
  const int wanted =
      std::min(Kit::share(k.either('O', 'o').width(), k.is_capital ? 115 : 140), k.widest);
  const int half = std::max((wanted - stem + !k.is_monospaced) / 2, stem + 1);
  const int inset = !k.is_capital ? 0 : k.serif > 0 && k.height > 8 ? 2 : 1;
  const Art ring = k.ring({0, k.top + inset, 2 * half + stem, -inset});
  return ring | (k.is_capital ? k.stem(half)
                              : k.between(k.stem(half), k.ascender, std::max(k.descent, 1)));
}

Art sha(const Kit& k) {
  const int stem = k.pen.stem;
  const int arch = (k.own('m').width() - 2 * k.serif - stem) / 2;
  const int wanted = k.is_capital ? std::max(Kit::share(k.span, 70), arch) : arch;
  const int span = std::max(std::min(wanted, (k.widest - 2 * k.serif - stem) / 2), stem + 1);
  const bool has_room = span > stem + 2 * k.serif;
  const Art outer = has_room ? k.stem(0) : spine(k);
  return outer | (has_room ? k.stem(span) : k.upright(span, k.top, 0)) |
         outer.mirrored().with_right(2 * span + stem + k.serif) |
         k.bar(0, 2 * span + stem, -k.pen.bar);
}

Art tailed(const Kit& k, const Art& letter) {
  const int right = letter.right() + (k.serif == 0);
  return letter | k.bar(letter.right() - 1, right, -k.pen.bar) |
         k.upright(right - k.pen.stem, 0, tail(k));
}

Art che(const Kit& k) {
  const int right = k.serif + k.span;
  const int bottom = k.middle + k.pen.bar + (k.is_capital && k.height > 8);
  return k.stem(right) | k.stem(k.serif).rows(k.top, bottom - 1) |
         k.bar(k.serif + 1, right, bottom - k.pen.bar);
}

Art hard(const Kit& k) {
  const int arm =
      k.is_monospaced ? 1 : 1 + (k.is_capital || k.span > 3 || k.pen.stem > 1) + k.serif;
  return soft_of_width(k, std::min(bowl_width(k) - (!k.is_capital && k.span > 4), k.widest - arm)) |
         k.bar(-arm, 0, k.top) | k.beak(-arm);
}

Art yeru(const Kit& k) {
  const int room = k.widest - 1 - k.pen.stem - 2 * k.serif;
  const Art left = soft_of_width(k, std::min(bowl_width(k) - (k.span > 3), room));
  return left | k.stem(left.right() + 1 + (k.serif > 0 && !k.is_monospaced));
}

Art ye(const Kit& k) {
  if (k.height < 5) return tiny(k, ".### ###. #... .###");
  const int width = std::max(k.either('C', 'c').width(), std::min(k.pen.stem + 3, k.widest));
  Art letter = k.with_width(k.either('C', 'c'), width);
  // Long ends would meet the bar.
  const int gap = k.height > 2 + 3 * k.pen.bar ? 1 : 0;
  letter = letter.without(
      {std::min(k.pen.stem + 1, width / 2), k.middle - 1, width, k.middle + k.pen.bar + gap});
  return crossed(k, letter, 0, width - std::max(width / 4, 1), k.middle);
}

Art yu(const Kit& k) {
  const int own = k.either('O', 'o').width();
  const int start =
      k.pen.stem + std::max(k.is_capital && !k.is_monospaced ? k.span / 3 : 1, k.serif + 1);
  const int wanted = own - (k.is_capital && own > 2 * k.pen.stem + 3);
  const int width = std::max(std::min(wanted, k.widest - start - k.serif), 2 * k.pen.stem + 1);
  const Art ring =
      width == own ? k.either('O', 'o').with_left(start) : k.ring({start, k.top, start + width, 0});
  return k.stem(0) | k.bar(0, start + 1, k.middle) | ring;
}

/// The bowl of Ь on the right stem of a letter.
Art with_bowl(const Kit& k, const Art& letter) {
  const int narrower =
      std::clamp(letter.width() + k.pen.stem + 1 - k.widest, k.span > k.pen.stem + 2 ? 1 : 0,
                 std::max(k.span - k.pen.stem - 1, 1));
  const Art left = k.with_width(letter, letter.width() - narrower);
  const int x = left.right() - k.serif - k.pen.stem;
  const int width =
      std::max(std::min(bowl_width(k) - (k.span > 3), k.widest - x), 2 * k.pen.stem + 1);
  return left | k.bowl({x, k.middle, x + width, 0});
}

/// An arch under a bar: at the top for a capital, and through the ascender for a small letter.
Art tshe(const Kit& k) {
  const int top = k.is_capital ? k.top : std::min(k.ascender, k.top - 2);
  const int y = k.is_capital ? top : top + 1;
  const int arch = k.is_capital ? k.middle - (k.height > 8) : std::max(k.top, y + k.pen.bar + 1);
  const int span = std::max(k.span - k.is_capital * (k.span > 4), k.pen.stem + 1);
  const int lead = 1 + (k.is_capital && !k.is_monospaced);
  const Art feet = (k.stem(0) | k.stem(span)).rows(-1, 0);
  return k.upright(0, top, 0) | k.bar(-lead, k.pen.stem + std::max(lead, span - 2), y) | feet |
         k.bar(0, span + k.pen.stem - 1, arch) | k.upright(span, arch + 1, 0);
}

/// The right leg runs on below the line, and turns left.
Art hooked(const Kit& k, const Art& letter) {
  const int x = letter.rows(-2, -1).right() - k.pen.stem;
  const int end = std::max(k.is_capital ? std::min(k.descent, 2) : k.descent, 1);
  return letter.without({x - k.serif, -1, letter.right(), 0}) | k.upright(x, -1, end - 1) |
         k.bar(x - 1 - (k.span > 3), x + k.pen.stem - 1, end - k.pen.bar);
}

Art ghe_with_upturn(const Kit& k) {
  const Art letter = ghe(k);
  const Art plain = letter.without(
      {letter.width() / 2 + k.pen.stem, k.top + k.pen.bar, letter.right(), k.middle});
  return plain | k.upright(letter.right() - k.pen.stem, k.top - (k.height > 6 ? 2 : 1), k.top);
}

Art dzhe(const Kit& k) {
  const Art letter =
      k.with_width(pe(k).flipped(), k.width + (k.width - k.pen.stem) % 2 * (k.width < k.widest));
  return letter | k.upright(0, 0, std::max(tail(k), std::min(k.descent, 2))).centred_on(letter);
}

constexpr Recipe recipes[] = {
    {U'Б', 0, be},
    {0, U'б', small_be},
    {0, U'в', ve},
    {U'Г', U'г', ghe},
    {U'Ґ', U'ґ', ghe_with_upturn},
    {U'Д', U'д', de},
    {U'Є', U'є', ye},
    {U'Ж', U'ж', zhe},
    {U'З', U'з', ze},
    {U'И', U'и', i},
    {0, U'к', ka},
    {U'Л', U'л', el},
    {0, U'м', em},
    {0, U'н', en},
    {U'П', U'п', pe},
    {0, U'т', te},
    {U'У', 0, u},
    {U'Ф', U'ф', ef},
    {U'Ц', U'ц', [](const Kit& k) { return tailed(k, pe(k).flipped()); }},
    {U'Ч', U'ч', che},
    {U'Ш', U'ш', sha},
    {U'Щ', U'щ', [](const Kit& k) { return tailed(k, sha(k)); }},
    {U'Ъ', U'ъ', hard},
    {U'Ы', U'ы', yeru},
    {U'Ь', U'ь', soft},
    {U'Э', U'э', [](const Kit& k) { return ye(k).mirrored(); }},
    {U'Ю', U'ю', yu},
    {U'Я', 0, [](const Kit& k) { return k.own('R').mirrored(); }},
    {0, U'я', small_ya},
    {U'Љ', U'љ', [](const Kit& k) { return with_bowl(k, el(k)); }},
    {U'Њ', U'њ', [](const Kit& k) { return with_bowl(k, en(k)); }},
    {U'Ћ', U'ћ', tshe},
    {U'Ђ', U'ђ', [](const Kit& k) { return hooked(k, tshe(k)); }},
    {U'Џ', U'џ', dzhe},
};

}  // namespace cyrillic
}  // namespace

std::span<const Recipe> cyrillic_recipes() { return cyrillic::recipes; }

}  // namespace tafnt::letters
