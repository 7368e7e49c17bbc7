#include "core/menu.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "core/palette.h"

namespace tafnt {
namespace {

/// From this coverage on, a pixel is part of the letter that the outline goes round.
constexpr int body = 76;

int luma_at(std::uint8_t index) { return luma_of(palette_color(index)); }

/// Where a colour lies between the outline's and the face's.
int coverage_of(std::uint8_t index, const MenuStyle& style) {
  const int none = style.outline ? luma_at(*style.outline) : 0;
  const int full = luma_at(style.shades.back());
  return full == none ? 255 : std::clamp((luma_at(index) - none) * 255 / (full - none), 0, 255);
}

bool is_at_edge(const Shape& glyph, int x, int y) {
  const auto drawn = [&](int across, int down) {
    return box_of(glyph).holds(Rect{0, 0, 1, 1}.moved(across, down)) &&
           glyph.mask.ink(across - glyph.left, down - glyph.top);
  };
  return !drawn(x - 1, y) || !drawn(x + 1, y) || !drawn(x, y - 1) || !drawn(x, y + 1);
}

}  // namespace

MenuStyle retail_style() { return {{72, 71, 70, 69, 68, 67, 66}, 93}; }

MenuStyle style_of(const Typeface& face) {
  std::array<int, 256> edge{};
  std::array<int, 256> inner{};
  for (int code = '0'; code <= 'z'; ++code) {
    const Shape& glyph = face.glyphs[code];
    for_each_pixel(glyph, [&](int x, int y, std::uint8_t shade) {
      ++(is_at_edge(glyph, x, y) ? edge : inner)[shade];
    });
  }
  const auto commonest = [](const std::array<int, 256>& counts) {
    return static_cast<std::uint8_t>(std::ranges::max_element(counts) - counts.begin());
  };
  const std::uint8_t rim = commonest(edge);
  MenuStyle style = edge[rim] == 0 ? retail_style() : MenuStyle{};
  style.height = face.menu_height;
  if (edge[rim] == 0) return style;

  // An outline makes nearly all of the edge, and has another colour inside it.
  const int inner_rim = std::exchange(inner[rim], 0);
  const int edge_total = std::reduce(edge.begin(), edge.end());
  if (edge[rim] * 2 > edge_total && std::reduce(inner.begin(), inner.end()) > inner_rim) {
    style.outline = rim;
  } else {
    inner[rim] = inner_rim;
    std::ranges::transform(inner, edge, inner.begin(), std::plus());
  }
  const std::uint8_t full = commonest(inner);
  style.shades = {full};
  std::vector<std::uint8_t> shades;
  constexpr int rare = 100;
  for (int index = 0; index < 256; ++index) {
    const int coverage = coverage_of(index, style);
    if (inner[index] * rare > inner[full] && coverage > body / 3 && coverage < 255) {
      shades.push_back(index);
    }
  }
  std::ranges::stable_sort(shades, {}, [&](std::uint8_t each) { return coverage_of(each, style); });
  style.shades.insert(style.shades.begin(), shades.begin(), shades.end());
  return style;
}

Shape undressed(const Shape& glyph, const MenuStyle& style) {
  Shape face = shaded_shape(glyph.advance, box_of(glyph));
  for_each_pixel(glyph, [&](int x, int y, std::uint8_t shade) {
    const int coverage = coverage_of(shade, style);
    // Some glyphs have their outline in other dark colours.
    if (coverage >= body || std::ranges::count(style.shades, shade) != 0) {
      set_pixel(face, x, y, static_cast<std::uint8_t>(coverage));
    }
  });
  return face;
}

Shape dressed(const Shape& glyph, const MenuStyle& style) {
  int most = 0;
  for_each_pixel(glyph, [&](int, int, int coverage) { most = std::max(most, coverage); });
  if (most == 0) return {glyph.advance};
  // A dot or a hairline that fills no pixel would be lost in its outline.
  const auto raised = [&](int coverage) { return coverage * 255 / most; };

  const int rim = style.outline ? 1 : 0;
  Rect box;
  for_each_pixel(glyph, [&](int x, int y, int coverage) {
    if (raised(coverage) >= body) box = box | Rect{x - rim, y - rim, x + rim + 1, y + rim + 1};
  });
  Shape result = shaded_shape(box.width() + 1 - rim, box);
  for_each_pixel(glyph, [&](int x, int y, int coverage) {
    for (int i = 0; style.outline && raised(coverage) >= body && i < 9; ++i) {
      set_pixel(result, x + i % 3 - 1, y + i / 3 - 1, *style.outline);
    }
  });
  const Shape outline = result;
  for_each_pixel(glyph, [&](int x, int y, int own) {
    const int coverage = raised(own);
    const auto miss = [&](std::uint8_t shade) {
      return std::abs(coverage_of(shade, style) - coverage);
    };
    const std::uint8_t shade = *std::ranges::min_element(style.shades, {}, miss);
    const bool in_outline =
        rim != 0 && box.holds({x, y, x + 1, y + 1}) && outline.mask.ink(x - box.left, y - box.top);
    if (coverage >= body || (in_outline && miss(shade) < coverage)) set_pixel(result, x, y, shade);
  });
  result.left = 0;
  return result;
}

Shape solid_part(const Shape& coverage) {
  constexpr int half = 120;
  Shape solid{coverage.advance, coverage.left, coverage.top,
              Bitmap(coverage.mask.width(), coverage.mask.height())};
  for_each_pixel(coverage, [&](int x, int y, int shade) {
    if (shade >= half) solid.mask.set_ink(x - solid.left, y - solid.top);
  });
  return solid;
}

void settle_menu_rows(Typeface& face) {
  // Counted from the pen, these are the rows that the retail fonts use.
  constexpr int accents = 3;
  constexpr int descenders = 4;
  const int drop = face.ascent - face.y_offset;
  Rect rows = Rect{0, -accents, 1, face.menu_height + descenders}.moved(0, -drop);
  // The retail 0x7F lies far above any line.
  const int reach = std::min(face.menu_height, max_menu_height / 2);
  const Rect near{0, rows.top - reach, 1, rows.bottom + reach};
  for (const Shape& glyph : face.glyphs) {
    const Rect ink = ink_of(glyph);
    const Rect span{0, ink.top, 1, ink.bottom};
    if (near.holds(span)) rows = rows | span;
  }
  face.ascent = -rows.top;
  face.descent = rows.bottom;
  face.y_offset = face.ascent - drop;
}

Shift shift_from_cell(const Shape& glyph, const Typeface& face) {
  const Rect ink = ink_of(glyph);
  if (ink.empty()) return {};
  const Rect cell = cell_of(glyph, face);
  const auto least = [](int from, int to) { return std::min(std::max(from, 0), to); };
  return {least(ink.right - cell.right, ink.left - cell.left),
          least(ink.bottom - cell.bottom, ink.top - cell.top)};
}

}  // namespace tafnt
