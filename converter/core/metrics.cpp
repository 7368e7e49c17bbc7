#include "tafnt/metrics.h"

#include <algorithm>
#include <limits>

#include "core/menu_look.h"
#include "core/shapes.h"

namespace tafnt {
namespace {

/// The commonest value; of equally common ones, the least. There must be one.
int mode(std::vector<int> values) {
  std::ranges::sort(values);
  int best = values.front();
  std::ptrdiff_t most = 0;
  for (auto run = values.begin(); run != values.end();) {
    const auto next = std::upper_bound(run, values.end(), *run);
    if (next - run > most) {
      most = next - run;
      best = *run;
    }
    run = next;
  }
  return best;
}

/// Measures letters without their outline, and from half a pixel's coverage on.
class Ruler {
 public:
  explicit Ruler(const Typeface& face) : face_(face) {
    if (face.is_menu()) look_.emplace(style_of(face));
  }

  std::optional<MenuStyle> style() const {
    return look_ ? std::optional(look_->style()) : std::nullopt;
  }

  Rect ink(int code) const {
    const Shape& glyph = face_.glyphs[code];
    return face_.tones == Tones::ink ? ink_of(glyph) : ink_of(solid_part(coverage(code)));
  }

  std::optional<Rect> usual_rows(int first, int last) const {
    std::vector<int> tops;
    std::vector<int> bottoms;
    for (int code = first; code <= last; ++code) {
      const Rect rows = ink(code);
      if (rows.empty()) continue;
      tops.push_back(rows.top);
      bottoms.push_back(rows.bottom);
    }
    if (tops.empty()) return std::nullopt;
    return Rect{.top = mode(std::move(tops)), .bottom = mode(std::move(bottoms))};
  }

  Rect line() const {
    std::optional<Rect> rows = usual_rows('A', 'Z');
    if (!rows) rows = usual_rows(0, code_count - 1);
    return rows.value_or(Rect{.top = -face_.ascent, .bottom = face_.descent});
  }

  /// The median ink of a row, in letters whose rows mostly cross a known count of stems.
  double stem() const {
    for (const std::string_view letters : {"nhu", "HU"}) {
      std::vector<int> rows;
      for (const char letter : letters) {
        const Shape glyph = coverage(letter);
        std::vector<int> sums(glyph.mask.height());
        for_each_pixel(glyph, [&](int, int y, int shade) { sums[y - glyph.top] += shade; });
        std::ranges::copy_if(sums, std::back_inserter(rows), [](int sum) { return sum != 0; });
      }
      if (rows.empty()) continue;
      std::ranges::sort(rows);
      return rows[rows.size() * 2 / 5] / (2 * 255.0);
    }
    return 0;
  }

  double letter_width() const {
    double sum = 0;
    int count = 0;
    for (const char letter : std::string_view("EHNORSaehnorsu")) {
      const int width = ink(letter).width();
      sum += width;
      count += width != 0;
    }
    return count == 0 ? 0 : sum / count;
  }

 private:
  Shape coverage(int code) const {
    return look_ ? look_->undressed(face_.glyphs[code]) : face_.glyphs[code];
  }

  const Typeface& face_;
  std::optional<MenuLook> look_;
};

}  // namespace

std::optional<Rect> capitals_of(const Typeface& face) { return Ruler(face).usual_rows('A', 'Z'); }

int baseline_of(const Typeface& face) { return face.ascent + Ruler(face).line().bottom; }

Frame frame_of(const Typeface& face) {
  const Ruler ruler(face);
  const Rect capitals = ruler.line();
  return {.height = face.height(),
          .y_offset = face.y_offset,
          .baseline = face.ascent + capitals.bottom,
          .cap_height = std::max(capitals.height(), 1),
          .stem = ruler.stem(),
          .letter_width = ruler.letter_width(),
          .space = face.glyphs[' '].advance,
          .menu = ruler.style()};
}

Widths widths_of(const Typeface& face) {
  Widths widths{.min = std::numeric_limits<int>::max()};
  int count = 0;
  for (const Shape& glyph : std::span(face.glyphs).first(code_count)) {
    if (!glyph) continue;
    widths.min = std::min(widths.min, glyph.advance);
    widths.max = std::max(widths.max, glyph.advance);
    widths.mean += glyph.advance;
    ++count;
  }
  if (count == 0) return {};
  widths.mean /= count;
  return widths;
}

}  // namespace tafnt
