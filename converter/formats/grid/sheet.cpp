#include "formats/grid/sheet.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "core/message.h"
#include "core/shapes.h"
#include "shape/gaps.h"

namespace tafnt::grid {
namespace {

constexpr int sheet_columns = 16;

/// A pixel is ink if it is further from the paper than half the farthest.
Bitmap ink_in(ColorView sheet) {
  const std::span pixels(sheet.pixels, static_cast<std::size_t>(sheet.width) * sheet.height);
  const auto seen = [](Color color) { return color.a == 0 ? Color{0, 0, 0, 0} : color; };
  std::unordered_map<std::uint32_t, int> counts;
  constexpr std::size_t most_colors = 1 << 16;
  for (const Color color : pixels) {
    ++counts[std::bit_cast<std::uint32_t>(seen(color))];
    if (counts.size() > most_colors) {
      throw Error(Error::Kind::refused,
                  "this picture has too many colours to be a sheet of glyphs");
    }
  }
  const auto paper =
      std::bit_cast<Color>(std::ranges::max_element(counts, {}, [](const auto& entry) {
                             return std::pair(entry.second, entry.first);
                           })->first);
  const auto distance = [&](Color c) {
    if (paper.a == 0 || c.a == 0) return std::abs(c.a - paper.a);
    return std::max({std::abs(c.r - paper.r), std::abs(c.g - paper.g), std::abs(c.b - paper.b)});
  };
  const int farthest = distance(std::ranges::max(pixels, {}, distance));
  Bitmap ink(sheet.width, sheet.height);
  for (int i = 0; i < std::ssize(pixels); ++i) {
    if (2 * distance(pixels[i]) > farthest) ink.set_ink(i % sheet.width, i / sheet.width);
  }
  return ink;
}

/// Of the counts that cut no letter, that which gives cells of the most usual shape.
int guess_rows(const Bitmap& ink) {
  constexpr double usual_shape = 1.2;
  int best = 1;
  std::pair<int, double> least{ink.width() * sheet_columns, 0};
  for (int rows = 1; rows <= sheet_columns; ++rows) {
    const int height = ink.height() / rows;
    const double oddness =
        std::abs(std::log(1.0 * height * sheet_columns / ink.width() / usual_shape));
    if (ink.height() % rows != 0 || oddness > 1) continue;
    int cuts = 0;
    for (int y = height; y < ink.height(); y += height) {
      for (int x = 0; x < ink.width(); ++x) cuts += ink.ink(x, y - 1) && ink.ink(x, y);
    }
    // Box drawing and the like do touch, so a few cuts tell nothing.
    const std::pair<int, double> cost{cuts * 8 / (ink.width() * rows), oddness};
    if (cost < least) best = rows;
    least = std::min(least, cost);
  }
  return best;
}

}  // namespace

Typeface cut_sheet(ColorView sheet, const SheetOptions& options) {
  const auto require_share = [](int pixels, const char* way, int parts, const char* kind) {
    if (parts > 0 && pixels % parts == 0 && pixels / parts <= max_extent) return;
    throw Error(Error::Kind::refused, fmt::format("a sheet that is {} pixels {} cannot be cut into "
                                                  "{} equal {} of at most {}; crop it to its cells",
                                                  pixels, way, parts, kind, max_extent));
  };
  require_share(sheet.width, "wide", sheet_columns, "columns");
  const Bitmap ink = ink_in(sheet);
  const int rows = options.rows ? *options.rows : guess_rows(ink);
  require_share(sheet.height, "high", rows, "rows");

  const int width = sheet.width / sheet_columns;
  const int height = sheet.height / rows;
  const auto cell = [&](int index) {
    const Rect place = Rect{0, 0, width, height}.moved(index % sheet_columns * width,
                                                       index / sheet_columns * height);
    return Shape{width, 0, -height, copy_of(view_of(ink), place)};
  };
  const int count = rows * sheet_columns;
  const bool starts_at_zero =
      count == code_count || (count >= code_count / 2 && ink_of(cell(' ')).empty());
  const int first = options.first_code.value_or(starts_at_zero ? 0 : ' ');

  Typeface face;
  face.ascent = height;
  for (int index = 0; index < count; ++index) {
    Shape glyph = cell(index);
    const Rect box = ink_of(glyph);
    if (box.empty()) continue;
    require_range("the code of the sheet's last glyph", first + index, 0, code_count - 1);
    if (!options.monospaced) {
      glyph.advance = std::min(box.width() + 1, max_extent);
      glyph.left = -box.left;
    }
    face.glyphs[first + index] = reboxed(glyph, cell_of(glyph, face));
  }
  require_codes(face.codes());
  if (!face.glyphs[' ']) face.glyphs[' '].advance = space_width(face);
  face.y_offset =
      std::min(height + capitals_of(face).value_or(Rect{.top = -height}).top, max_y_offset);
  return face;
}

}  // namespace tafnt::grid
