#include "tafnt/metrics.h"

#include <algorithm>
#include <limits>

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

std::optional<Rect> usual_rows(const Typeface& face, int first, int last) {
  std::vector<int> tops;
  std::vector<int> bottoms;
  for (int code = first; code <= last; ++code) {
    const Rect ink = ink_of(face.glyphs[code]);
    if (ink.empty()) continue;
    tops.push_back(ink.top);
    bottoms.push_back(ink.bottom);
  }
  if (tops.empty()) return std::nullopt;
  return Rect{.top = mode(std::move(tops)), .bottom = mode(std::move(bottoms))};
}

}  // namespace

std::optional<Rect> capitals_of(const Typeface& face) { return usual_rows(face, 'A', 'Z'); }

Frame frame_of(const Typeface& face) {
  std::optional<Rect> rows = capitals_of(face);
  if (!rows) rows = usual_rows(face, 0, code_count - 1);
  const Rect capitals = rows.value_or(Rect{.top = -face.ascent, .bottom = face.descent});
  return {face.height(), face.y_offset, face.ascent + capitals.bottom,
          std::max(capitals.height(), 1)};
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
