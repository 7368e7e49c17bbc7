#include <algorithm>

#include "shape/letters/recipes.h"

namespace tafnt::letters {
namespace {
namespace greek {

int depth(const Kit& k) { return std::max(k.descent, 1); }

/// The box of o, from row `from` to row `to`.
Rect bowl_box(const Kit& k, int from, int to) { return {0, from, k.own('o').width(), to}; }

/// Two legs that meet at the top.
Art lambda(const Kit& k) {
  const int width =
      std::max(k.own('A').width() - 2 * k.serif, 2 * k.pen.stem + 1 + (k.pen.stem > 1));
  const Art leg = k.line(0, -k.pen.bar, (width - k.pen.stem) / 2, k.top) | k.stem(0).rows(-1, 0);
  return leg | leg.mirrored().with_right(width + k.serif);
}

Art theta(const Kit& k) {
  const Art ring = k.own('O');
  const int inset = ring.width() >= 2 * k.pen.stem + 4 ? k.pen.stem + 1 : 0;
  return crossed(k, ring, inset, ring.width() - inset, k.middle);
}

Art xi(const Kit& k) {
  const Art outer = k.own('Z');
  const int width = outer.width();
  const Art bottom =
      outer.rows(-1 - k.serif, 0).columns(width - 1, width) | k.bar(0, width, -k.pen.bar);
  const Art both = bottom | bottom.mirrored();
  return both | both.flipped().with_top(k.top) | k.bar(1, width - 1, k.middle);
}

Art sigma(const Kit& k) {
  const int width = k.own('Z').width();
  const int tip = std::max((width - k.pen.stem + 1) / 2, 1);
  const Art lower = k.line(tip, k.middle, 0, -2 * k.pen.bar) | k.bar(0, width, -k.pen.bar) |
                    Art(Rect{width - 1, -1 - (k.serif > 0) * 2, width, 0});
  return lower | k.line(tip, k.middle, 0, k.top + k.pen.bar) | k.bar(0, width, k.top) |
         Art(Rect{width - 1, k.top, width, k.top + 1 + (k.serif > 0)});
}

/// The lower half of o, with straight sides up to row `from`.
Art cup(const Kit& k, int width, int from, int to) {
  const Art low =
      k.ring({0, k.top, width, 0}).rows(std::max(k.middle + 1, from - to), 0).with_bottom(to);
  return low | k.upright(0, from, low.top()) | k.upright(width - k.pen.stem, from, low.top());
}

/// Wide enough for three strokes, with the second in the middle.
int triple_width(const Kit& k) {
  const int wanted =
      std::min(Kit::share(k.either('O', 'o').width(), k.is_capital ? 110 : 135), k.widest);
  return 2 * std::max((wanted - k.pen.stem + !k.is_monospaced) / 2, k.pen.stem + 1) + k.pen.stem;
}

Art psi(const Kit& k) {
  const int width = triple_width(k);
  const int x = (width - k.pen.stem) / 2;
  if (k.is_capital) return cup(k, width, k.top, -Kit::share(k.height, 25)) | k.stem(x);
  return cup(k, width, k.top, 0) | k.upright(x, k.top, depth(k));
}

Art omega(const Kit& k) {
  const Art ring = k.own('O');
  const int width = std::max(ring.width(), 2 * k.pen.stem + 3);
  const int neck = std::min(std::max((width - 1) / 3, k.pen.stem + 1), (width - 1) / 2);
  const int cut = -2 * k.pen.bar - (k.height > 8);
  const Art arch = k.ring({0, k.top, width, cut + k.pen.bar}).rows(k.top, cut);
  const Art leg = k.bar(0, neck, -k.pen.bar) | k.upright(neck - k.pen.stem, cut, 0) |
                  k.line(arch.rows(cut - 1, cut).left(), cut - 1, neck - k.pen.stem, cut) |
                  k.beak(0).rows(k.top, k.top + 2).with_bottom(0);
  return arch | leg | leg.mirrored().with_right(width);
}

Art alpha(const Kit& k) {
  const Art bowl = k.own('d');
  const int x = stroke_at(bowl.columns(bowl.width() / 2 + 1, bowl.right()), k.middle);
  const Art letter = bowl.rows(k.top, 0).columns(0, x) | k.upright(x, k.top, -1);
  return letter |
         k.bar(x + (k.widest > x + k.pen.stem), std::min(x + k.pen.stem + 1, k.widest), -k.pen.bar);
}

Art beta(const Kit& k) {
  const Rect box = bowl_box(k, k.ascender, 0);
  const int waist = (k.ascender + k.top) / 2 + k.height / 4;
  const int narrower = box.width() > 2 * k.pen.stem + 2;
  const Art upper = k.ring({0, box.top, box.right - narrower, waist + k.pen.bar});
  const Art lower = k.ring({0, waist, box.right, 0});
  const int open = std::min(k.pen.stem + 1, box.width() / 2);
  return (upper | lower).without({0, waist - 1, open, waist + k.pen.bar + 1}) |
         k.upright(0, box.top + 1, depth(k));
}

Art gamma(const Kit& k) {
  const Art vee = k.own('v');
  const Art point = vee.rows(-1, 0);
  return vee | k.upright(0, 0, depth(k)).centred_on(point);
}

Art delta(const Kit& k) {
  const Art ring = k.own('o');
  const int top = std::min(k.ascender, k.top - 1 - k.pen.bar);
  return ring | k.bar(1, ring.width() - (ring.width() > 4), top) |
         k.line(1, top + k.pen.bar, (ring.width() - k.pen.stem + 1) / 2, k.top);
}

/// What ζ, ξ and ς end in: the bottom of a bowl, and a hook below the line.
Art hook(const Kit& k, int width) {
  return k.bar(1, width - 1, -k.pen.bar) | k.upright(width - k.pen.stem, 0, depth(k) - 1) |
         k.bar(width - k.pen.stem - 2 + (width < 5), width - 1, depth(k) - k.pen.bar);
}

Art zeta(const Kit& k) {
  const Rect box = bowl_box(k, k.ascender, -k.pen.bar);
  return k.draw("00 80, 71 05 08", box) | hook(k, box.width());
}

Art small_xi(const Kit& k) {
  const Rect box = bowl_box(k, k.ascender, -k.pen.bar);
  return k.draw("00 80, 30 11 13 34 64, 24 05 08", box) | hook(k, box.width());
}

Art eta(const Kit& k) {
  const Art letter = k.own('n');
  const int x = stroke_at(letter.columns(letter.width() / 2 + 1, letter.right()), -2);
  return letter.rows(k.top, -1) | k.upright(stroke_at(letter, -2), -1, 0) |
         k.upright(x, -1, depth(k));
}

Art small_theta(const Kit& k) {
  const Art ring = k.ring(bowl_box(k, k.ascender, 0));
  return crossed(k, ring, 0, ring.width(), (k.ascender - k.pen.bar) / 2);
}

Art iota(const Kit& k) {
  const int lead = k.is_monospaced || k.serif > 0;
  return k.bar(-lead, 0, k.top) | k.upright(0, k.top, -1) |
         k.bar(1 - (k.pen.stem == 1 && k.height < 5), k.pen.stem + 1 + k.is_monospaced, -k.pen.bar);
}

Art small_lambda(const Kit& k) {
  const Rect box{0, k.ascender, std::max(k.own('v').width() - k.serif, 2 * k.pen.stem + 1), 0};
  return k.draw("10 31 88, 43 08", box);
}

Art mu(const Kit& k) {
  const Art letter = k.own('u');
  return letter | k.upright(stroke_at(letter, k.middle), k.middle, depth(k));
}

Art pi(const Kit& k) {
  const int lead = !k.is_monospaced;
  return k.upright(0, k.top, 0) | k.upright(k.span, k.top, 0) |
         k.bar(-lead, k.span + k.pen.stem + lead, k.top);
}

Art small_sigma(const Kit& k) {
  const Art ring = k.own('o');
  const int width = std::max(std::min(ring.width(), k.widest - 1), 2 * k.pen.stem + 1);
  return crossed(k, k.with_width(ring, width), width / 2, width + 1, k.top);
}

Art final_sigma(const Kit& k) {
  const Art letter = k.own('c');
  return letter.without({letter.width() / 2, k.middle, letter.right(), 0}) |
         hook(k, letter.width());
}

Art tau(const Kit& k) {
  const int width = k.own(U'т').width();
  const int x = (width - k.pen.stem) / 2;
  return k.bar(0, width, k.top) | k.upright(x, k.top, -1) |
         k.bar(x + 1, std::max(width - (width > 5), x + k.pen.stem + 1), -k.pen.bar);
}

Art phi(const Kit& k) {
  const int width = triple_width(k);
  const int x = (width - k.pen.stem) / 2;
  const Art ring = k.ring({0, k.top, width, 0});
  return ring.without({k.pen.stem + (x > k.pen.stem + 1), k.top, x + 1, k.top + k.pen.bar}) |
         k.upright(x, k.top + 1, depth(k));
}

Art small_omega(const Kit& k) {
  const int width = triple_width(k);
  const int x = (width - k.pen.stem) / 2;
  const Art half = k.upright(1, k.top, k.top + 1) | k.upright(0, k.top + 1, -1) |
                   k.bar(1, std::max(x, 2), -k.pen.bar);
  return half | half.mirrored().with_right(width) | k.upright(x, k.middle, -1);
}

constexpr Recipe recipes[] = {
    {U'Δ', 0,
     [](const Kit& k) {
       return crossed(k, lambda(k), lambda(k).left(), lambda(k).right(), -k.pen.bar);
     }},
    {U'Θ', 0, theta},
    {U'Λ', 0, lambda},
    {U'Ξ', 0, xi},
    {U'Σ', 0, sigma},
    {U'Φ', 0, [](const Kit& k) { return k.own(U'Ф'); }},
    {U'Ψ', U'ψ', psi},
    {U'Ω', 0, omega},
    {0, U'α', alpha},
    {0, U'β', beta},
    {0, U'γ', gamma},
    {0, U'δ', delta},
    {0, U'ε', [](const Kit& k) { return k.own(U'з').mirrored(); }},
    {0, U'ζ', zeta},
    {0, U'η', eta},
    {0, U'θ', small_theta},
    {0, U'ι', iota},
    {0, U'λ', small_lambda},
    {0, U'μ', mu},
    {0, U'ν', [](const Kit& k) { return k.own('v'); }},
    {0, U'ξ', small_xi},
    {0, U'π', pi},
    {0, U'ρ', [](const Kit& k) { return k.own('o') | k.upright(0, k.middle, depth(k)); }},
    {0, U'ς', final_sigma},
    {0, U'σ', small_sigma},
    {0, U'τ', tau},
    {0, U'υ', [](const Kit& k) { return cup(k, k.own('o').width(), k.top, 0); }},
    {0, U'φ', phi},
    {0, U'χ', [](const Kit& k) { return k.draw("00 88, 80 08", bowl_box(k, k.top, depth(k))); }},
    {0, U'ω', small_omega},
};

}  // namespace greek
}  // namespace

std::span<const Recipe> greek_recipes() { return greek::recipes; }

}  // namespace tafnt::letters
