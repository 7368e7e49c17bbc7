#include "shape/scale.h"

#include <cmath>

#include "core/menu_look.h"
#include "core/message.h"
#include "core/shapes.h"
#include "shape/ruling.h"

namespace tafnt {
namespace {

/// Counts each stretch in which a run of ink keeps its ends for two lines or more.
template <typename Ink>
void find_strokes(Ruling& ruling, int length, int lines, const Ink& ink) {
  for (int line = 0; line < lines && ruling.has_choices(); ++line) {
    for (int from = 0, to = 0; from < length; from = to + 1) {
      for (to = from; to < length && ink(to, line);) ++to;
      if (to == from) continue;
      bool goes_on = line + 1 < lines && (from == 0 || !ink(from - 1, line + 1)) &&
                     (to == length || !ink(to, line + 1));
      for (int at = from; goes_on && at < to; ++at) goes_on = ink(at, line + 1);
      ruling.add_stroke(from, to, goes_on ? Ruling::firm : Ruling::slight);
    }
  }
}

/// Where the pixels of one line go. A step of a diagonal that has come out too thin for its stem
/// takes a pixel from a wide blank beside it, at the side that is nearer the middle.
template <typename Ink>
std::vector<int> evened(std::vector<int> places, double factor, const Ink& ink) {
  const int length = static_cast<int>(places.size()) - 1;
  const auto can_give = [&](int at, int further) {
    const bool is_wide = further >= 0 && further < length && !ink(further);
    return at >= 0 && at < length && places[at + 1] - places[at] > (is_wide ? 0 : 1);
  };
  for (int from = 0, to = 0; from < length; from = to + 1) {
    for (to = from; to < length && ink(to);) ++to;
    if (to - from != 1 || places[to] - places[from] >= Ruling::times(1, factor)) continue;
    const bool left = can_give(from - 1, from - 2);
    const bool right = can_give(to, to + 1);
    if (left && (!right || from + to > length)) {
      --places[from];
    } else if (right) {
      ++places[to];
    }
  }
  return places;
}

class Scaler {
 public:
  Scaler(const Typeface& face, double factor)
      : factor_(factor), foot_(baseline_of(face) - face.ascent) {
    if (face.is_menu() && factor != std::floor(factor)) look_.emplace(style_of(face));
    x_top_ = ink_of(look_ ? solid_part(look_->undressed(face.glyphs['x'])) : face.glyphs['x']).top;
  }

  int times(int length) const { return Ruling::times(length, factor_); }

  /// Rows are counted from the foot of the capitals, so that all letters keep to it.
  int row(int y) const { return times(foot_) + times(y - foot_); }

  Shape scaled(const Shape& glyph, bool is_small_letter) const {
    if (!look_) return stretched(glyph, is_small_letter);
    return look_->dressed(stretched(look_->undressed(glyph), is_small_letter));
  }

 private:
  Shape stretched(const Shape& source, bool is_small_letter) const {
    const Rect ink = ink_of(source);
    if (ink.empty()) return {times(source.advance)};
    const Rect box{std::min(ink.left, 0), ink.top, std::max(ink.right, source.advance), ink.bottom};
    const Shape glyph = reboxed(source, box);
    const Bitmap solid = look_ ? solid_part(glyph).mask : glyph.mask;

    Ruling across(box.width(), factor_);
    find_strokes(across, box.width(), box.height(), [&](int x, int y) { return solid.ink(x, y); });
    across.add_anchor(box.width(), times(box.width()));
    const std::vector<int> columns = across.solve();

    // Rows are ruled upward from the bottom of the ink, which for most letters is the baseline.
    Ruling up(box.height(), factor_);
    find_strokes(up, box.height(), box.width(),
                 [&](int y, int x) { return solid.ink(x, box.height() - 1 - y); });
    for (const int y : {box.top, foot_, is_small_letter ? x_top_ : foot_}) {
      if (y >= box.top && y < box.bottom) up.add_anchor(box.bottom - y, row(box.bottom) - row(y));
    }
    const std::vector<int> rows = up.solve();

    const int left = times(box.left);
    const int bottom = row(box.bottom);
    const int advance = source.advance == box.right ? left + columns.back() : times(source.advance);
    std::vector<std::vector<int>> columns_at(box.height());
    std::vector<std::vector<int>> rows_at(box.width());
    const auto place_of = [&](int x, int y) -> Rect {
      const int level = box.height() - 1 - y;
      if (!across.has_choices()) {
        return {left + columns[x], bottom - rows[level + 1], left + columns[x + 1],
                bottom - rows[level]};
      }
      std::vector<int>& xs = columns_at[y];
      std::vector<int>& levels = rows_at[x];
      if (xs.empty()) xs = evened(columns, factor_, [&](int at) { return glyph.mask.ink(at, y); });
      if (levels.empty()) {
        levels =
            evened(rows, factor_, [&](int at) { return glyph.mask.ink(x, box.height() - 1 - at); });
      }
      return {left + xs[x], bottom - levels[level + 1], left + xs[x + 1], bottom - levels[level]};
    };
    const Rect large{left, bottom - rows.back(), left + columns.back(), bottom};
    Shape result = drawn_shape(advance, large, [&](const Sketch& sketch) {
      for_each_pixel(glyph, [&](int x, int y, std::uint8_t shade) {
        sketch.fill(place_of(x - box.left, y - box.top), shade);
      });
    });
    if (source.shades.empty()) result.shades.clear();
    result.line = source.line;
    return result;
  }

  double factor_;
  int foot_;
  int x_top_ = 0;
  std::optional<MenuLook> look_;  ///< Set if the outline is drawn anew, since it cannot be exact.
};

}  // namespace

void scale_font(Typeface& face, double factor) {
  const Scaler scaler(face, factor);
  int largest = face.height();
  for (const Shape& glyph : face.glyphs) {
    largest = std::max({largest, glyph.advance, ink_of(glyph).width(), ink_of(glyph).height()});
  }
  if (scaler.times(largest) > max_extent) {
    throw Error(
        Error::Kind::refused,
        fmt::format(
            "{} times as large, a glyph would measure {} pixels, and a TA glyph is at most {}",
            factor, scaler.times(largest), max_extent));
  }
  Rect all{0, scaler.row(-face.ascent), 1, scaler.row(face.descent)};
  const int pen = scaler.row(face.y_offset - face.ascent);
  for (int slot = 0; slot < slot_count; ++slot) {
    Shape& glyph = face.glyphs[slot];
    if (glyph) glyph = scaler.scaled(glyph, slot >= 'a' && slot <= 'z');
    if (face.origin.native && !face.is_menu()) all = all | ink_of(glyph);
  }
  face.ascent = -all.top;
  face.descent = all.bottom;
  face.y_offset = pen - all.top;
  face.menu_height = std::max(scaler.times(face.menu_height),
                              face.is_menu() ? ink_of(face.glyphs['I']).height() : 0);
  face.origin.file.reset();
}

}  // namespace tafnt
