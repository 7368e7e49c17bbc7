#include "tafnt/metrics.h"

#include <algorithm>

#include "model/bits.h"

namespace tafnt {
namespace {

std::optional<Rect> usual_rows(const Font& font, int first, int last) {
  std::vector<Rect> inks;
  for (int code = first; code <= last; ++code) inks.push_back(ink_of(bitmap_of(font.glyphs[code])));
  return commonest_rows(inks);
}

}  // namespace

Frame frame_of(const Font& font) {
  std::optional<Rect> rows = usual_rows(font, 'A', 'Z');
  if (!rows) rows = usual_rows(font, 0, code_count - 1);
  const Rect capitals = rows.value_or(Rect{.bottom = font.height});
  return {font.height, font.y_offset, capitals.bottom, std::max(capitals.height(), 1)};
}

Widths widths_of(const Font& font) {
  Widths widths{.min = max_extent};
  int count = 0;
  for (const Glyph& glyph : std::span(font.glyphs).first(code_count)) {
    if (!glyph) continue;
    widths.min = std::min(widths.min, glyph.width());
    widths.max = std::max(widths.max, glyph.width());
    widths.mean += glyph.width();
    ++count;
  }
  if (count == 0) return {};
  widths.mean /= count;
  return widths;
}

}  // namespace tafnt
