#include "shape/letters/workshop.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/accents.h"
#include "shape/letters/recipes.h"

namespace tafnt::letters {
namespace {

constexpr char32_t no_break_space = 0xA0;

/// Each spacing accent, and the one that it shows.
constexpr std::pair<char32_t, char32_t> spacing_accents[] = {
    {U'´', accent::acute},  {U'¨', accent::diaeresis},    {U'¸', accent::cedilla},
    {U'¯', accent::macron}, {U'ˆ', accent::circumflex},   {U'˜', accent::tilde},
    {U'ˇ', accent::caron},  {U'˘', accent::breve},        {U'˙', accent::dot},
    {U'˛', accent::ogonek}, {U'˝', accent::double_acute}, {U'˚', accent::ring}};

/// Gives hard strokes what a shaded font's own have: half-covered steps, and a fringe at the left
/// of a stem, unless that would close a counter.
Art softened(const Art& art, int fringe) {
  constexpr int step = 100;
  constexpr int full = 250;
  const auto is_full = [&](int x, int y) { return art.at(x, y) >= full; };
  return Art::of({art.left() - 1, art.top(), art.right(), art.bottom()}, [&](int x, int y) {
    if (art.at(x, y) != 0) return art.at(x, y);
    const bool left = is_full(x - 1, y);
    const bool right = is_full(x + 1, y);
    const bool above = is_full(x, y - 1);
    const bool below = is_full(x, y + 1);
    if (left != right && above != below && !is_full(x + right - left, y + below - above)) {
      return step;
    }
    return right && !left && art.at(x - 1, y) < Art::solid && !(above && below) ? fringe : 0;
  });
}

}  // namespace

Workshop::Workshop(const Typeface& face, Stock stock, Fit fit) : stock_(std::move(stock)) {
  if (face.is_menu()) look_.emplace(style_of(face));
  foot_ = baseline_of(face) - face.ascent;
  const int rim = look_ && look_->style().outline ? 1 : 0;
  constexpr int ample = 5;
  const int more = fit == Fit::grow ? ample + face.height() / 4 : 0;
  ceiling_ = -face.ascent - foot_ + rim - more;
  floor_ = face.descent - foot_ - rim + more;
  const int advance = face.glyphs['H'].advance;
  if (!look_ && std::ranges::all_of(std::string_view("imW."),
                                    [&](char c) { return face.glyphs[c].advance == advance; })) {
    pitch_ = advance;
  }
  measure_slant();
  // A terminal font with two rows above its capitals keeps the first blank, to part the lines.
  const auto leaves_top = [&](const auto& entry) {
    return entry.first > '~' || ink_of(entry.second).top > -face.ascent;
  };
  const bool is_tight = stock_.contains('H') && ink_of(stock_['H']).top + face.ascent == 2;
  if (pitch_ != 0 && fit == Fit::clip && is_tight && std::ranges::all_of(stock_, leaves_top)) {
    ++ceiling_;
  }

  const auto source = [this](char32_t character) {
    const Art& art = piece(character).art;
    lacks_a_part_ |= art.empty();
    return art;
  };
  capitals_.emplace(source, true, look_.has_value(), pitch_, floor_);
  small_.emplace(source, false, look_.has_value(), pitch_, floor_);
  marks_.emplace(*capitals_, *small_, ceiling_, floor_);
  for (const Accented& each : accented_letters()) {
    const auto own = stock_.find(each.letter);
    if (own != stock_.end() &&
        std::u32string_view(U"aceno").find(each.base) != std::u32string_view::npos) {
      marks_->learn(each.accent, art_of(own->second));
    }
  }
}

/// A slanted font is set upright to be cut and mirrored, and slanted again at the end.
void Workshop::measure_slant() {
  std::vector<Art> upright;
  for (const char32_t letter : U"HLEhln") {
    if (const Shape* glyph = in_stock(letter)) upright.push_back(art_of(*glyph));
  }
  // Stems are the more upright, the more of their ink shares a column.
  const auto order = [&] {
    int sum = 0;
    for (const Art& art : upright) {
      for (int x = art.left() - art.height(); x < art.right(); ++x) {
        int column = 0;
        for (int y = art.top(); y < 0; ++y) column += art.ink(x + lean(y), y);
        sum += column * column;
      }
    }
    return sum;
  };
  int best = order() * 11 / 10;
  std::pair<double, double> found{0, 0};
  const bool may_lean =
      !upright.empty() &&
      upright[0].rows(upright[0].top(), upright[0].top() + 1).left() > upright[0].left();
  for (const double run : {7.0, 6.0, 5.0, 4.0, 3.5, 3.0, 2.5, 2.0}) {
    for (int step = 0; may_lean && step < run; ++step) {
      slant_ = 1 / run;
      phase_ = (step + 0.5) / run;
      if (const int now = order(); now > best) {
        best = now;
        found = {slant_, phase_};
      }
    }
  }
  std::tie(slant_, phase_) = found;
}

int Workshop::lean(int y) const { return static_cast<int>(std::floor(phase_ - (y + 1) * slant_)); }

Art Workshop::art_of(const Shape& glyph) const {
  Art art = (look_ ? Art(look_->undressed(glyph)) : Art(glyph)).moved(0, -foot_);
  if (slant_ == 0) return art;
  return Art::of(
      {art.left() - lean(art.top()), art.top(), art.right() - lean(art.bottom()), art.bottom()},
      [&](int x, int y) { return art.at(x + lean(y), y); });
}

const Shape* Workshop::in_stock(char32_t character) const {
  if (const auto own = stock_.find(character); own != stock_.end()) return &own->second;
  for (const char32_t alike : alike_of(character)) {
    if (const auto found = stock_.find(alike); found != stock_.end()) return &found->second;
  }
  return nullptr;
}

const Workshop::Piece& Workshop::piece(char32_t character) {
  // It is entered empty first, so that recipes which name each other come to an end.
  const auto [entry, is_new] = pieces_.try_emplace(character);
  if (is_new) entry->second = find_piece(character);
  return entry->second;
}

Workshop::Piece Workshop::find_piece(char32_t character) {
  if (const Shape* glyph = in_stock(character)) return {art_of(*glyph), glyph->advance};
  if (!marks_) return {};
  if (const Accented* parts = find_accented(character)) {
    const Piece base = piece(parts->base);
    Art art = marks_->put(parts->accent, parts->base, base.art);
    // A mark that is wider than its letter keeps the letter's distance from its neighbours.
    const int lead = std::max(std::min(base.art.left(), pitch_ != 0 ? 0 : 1) - art.left(), 0);
    const int gap = std::min(base.advance - base.art.right(), pitch_ != 0 ? 0 : 1);
    art = art.moved(lead, 0);
    const int advance = std::max(base.advance + (pitch_ != 0 ? 0 : lead), art.right() + gap);
    return {std::move(art), advance, Way::accented};
  }
  for (const char32_t alike : alike_of(character)) {
    if (Piece made = from_recipe(alike); !made.art.empty()) return made;
  }
  return {};
}

Workshop::Piece Workshop::from_recipe(char32_t character) {
  for (const auto& [spacing, mark] : spacing_accents) {
    if (spacing == character) return spaced(marks_->alone(mark), false);
  }
  for (const auto recipes :
       {latin_recipes(), cyrillic_recipes(), greek_recipes(), sign_recipes()}) {
    for (const Recipe& recipe : recipes) {
      if (recipe.capital != character && recipe.small != character) continue;
      const Kit& kit = recipe.capital == character ? *capitals_ : *small_;
      const bool outer_lack = std::exchange(lacks_a_part_, kit.either('H', 'n').empty());
      const Art art = recipe.build(kit);
      const bool is_whole = !std::exchange(lacks_a_part_, outer_lack);
      return is_whole ? spaced(kit.is_shaded ? softened(art, kit.fringe) : art, kit.is_capital)
                      : Piece{};
    }
  }
  return {};
}

/// Gives a new letter the side bearings of H or n.
Workshop::Piece Workshop::spaced(const Art& art, bool is_capital) {
  const Piece& model = piece(is_capital ? 'H' : 'n');
  if (pitch_ != 0) {
    const int left = std::max(art.centred_on(model.art).left(), std::min(model.art.left(), 0));
    const bool fills = art.width() >= pitch_ && model.art.width() < pitch_;
    return {art.with_left(left),
            std::max(pitch_, left + art.width() + (fills && art.width() > pitch_)), Way::built};
  }
  const int gap = model.advance - model.art.right();
  return {art.with_left(model.art.left()), model.art.left() + art.width() + gap, Way::built};
}

Art Workshop::within_rows(const Art& art) const {
  const Pen pen = capitals_->pen;
  // What floats, as a quote does, is moved down.
  if (art.top() < ceiling_ && art.bottom() < 0 && art.height() <= -ceiling_) {
    return art.with_top(ceiling_);
  }
  Art upper = art.rows(art.top(), 0);
  Art lower = art.rows(0, art.bottom());
  if (floor_ <= 0 && !lower.empty()) {
    // Without a row for a tail, the letter stands on it.
    return art
        .sized(art.width(), std::min(art.height(), floor_ - std::max(art.top(), ceiling_)), pen)
        .with_bottom(floor_);
  }
  if (upper.top() < ceiling_) upper = upper.sized(upper.width(), -ceiling_, pen).with_bottom(0);
  if (lower.bottom() > floor_) {
    const int top = std::min(lower.top(), floor_ - 1);
    lower = lower.sized(lower.width(), floor_ - top, pen).with_top(top);
  }
  return (upper | lower).rows(ceiling_, floor_);
}

Art Workshop::slanted(const Art& art) const {
  if (slant_ == 0) return art;
  return Art::of(
      {art.left() + lean(art.bottom()), art.top(), art.right() + lean(art.top()), art.bottom()},
      [&](int x, int y) { return art.at(x - lean(y), y); });
}

Shape Workshop::glyph_of(const Piece& piece) const {
  const Art art = slanted(within_rows(piece.art));
  const int lead = std::max(-art.left(), 0);
  const int advance = std::max(piece.advance, art.right()) + lead;
  const Art placed = art.moved(lead, foot_);
  return look_ ? look_->dressed(placed.shape(advance)) : placed.solid_shape(advance);
}

std::optional<Made> Workshop::make(char32_t character, int wider) {
  if (character == no_break_space) character = ' ';
  if (const Shape* glyph = in_stock(character); glyph && wider == 0) {
    return Made{*glyph, stock_.contains(character) && character != ' ' ? Way::own : Way::alike};
  }
  Piece made = piece(character);
  if (made.art.empty()) return std::nullopt;
  if (wider != 0) {
    made.art = made.art.sized(made.art.width() + wider, made.art.height(), small_->pen);
    made.advance += wider;
  }
  Shape glyph = glyph_of(made);
  if (glyph.advance > max_extent || !glyph.mask) return std::nullopt;
  return Made{std::move(glyph), made.way == Way::own ? Way::built : made.way};
}

Shape Workshop::squeezed(const Shape& glyph) const {
  const Art art = art_of(glyph);
  if (art.empty() || (art.top() >= ceiling_ && art.bottom() <= floor_)) return glyph;
  return glyph_of({art, glyph.advance});
}

}  // namespace tafnt::letters
