#include "core/menu_look.h"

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

/// For each colour, where it lies between the outline's and the face's.
std::array<std::uint8_t, 256> coverages_in(const MenuStyle& style) {
  const int none = style.outline ? luma_at(*style.outline) : 0;
  const int full = luma_at(style.shades.back());
  std::array<std::uint8_t, 256> coverages{};
  for (int index = 0; index < 256; ++index) {
    coverages[index] =
        full == none ? 255 : std::clamp((luma_at(index) - none) * 255 / (full - none), 0, 255);
  }
  return coverages;
}

using Counts = std::array<int, 256>;

/// Counts the shades of the pixels that have all four neighbours, and of the others.
void count_shades(const Shape& glyph, Counts& inner, Counts& edge) {
  const int width = glyph.mask.width();
  const Bitmap bordered =
      copy_of(view_of(glyph.mask), {-1, -1, width + 1, glyph.mask.height() + 1});
  const BitView rows = view_of(bordered);
  for (int y = 0; y < glyph.mask.height(); ++y) {
    for (int x = 0; x < width; x += longest_bit_run) {
      const auto run = [&](int right, int down) {
        return rows.run(x + 1 + right, y + 1 + down, width + 1 + right);
      };
      const BitRun drawn = run(0, 0);
      const BitRun enclosed = drawn & run(-1, 0) & run(1, 0) & run(0, -1) & run(0, 1);
      const std::uint8_t* const shades = &glyph.shades[y * width + x];
      for_each_bit(enclosed, [&](int i) { ++inner[shades[i]]; });
      for_each_bit(drawn & ~enclosed, [&](int i) { ++edge[shades[i]]; });
    }
  }
}

}  // namespace

MenuStyle retail_style() { return {{72, 71, 70, 69, 68, 67, 66}, 93}; }

MenuStyle style_of(const Typeface& face) {
  Counts edge{};
  Counts inner{};
  for (int code = '0'; code <= 'z'; ++code) {
    if (!face.glyphs[code].shades.empty()) count_shades(face.glyphs[code], inner, edge);
  }
  const auto commonest = [](const Counts& counts) {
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
  const auto coverages = coverages_in(style);
  std::vector<std::uint8_t> shades;
  constexpr int rare = 100;
  for (int index = 0; index < 256; ++index) {
    const int coverage = coverages[index];
    if (inner[index] * rare > inner[full] && coverage > body / 3 && coverage < 255) {
      shades.push_back(index);
    }
  }
  std::ranges::stable_sort(shades, {}, [&](std::uint8_t each) { return coverages[each]; });
  style.shades.insert(style.shades.begin(), shades.begin(), shades.end());
  return style;
}

MenuLook::MenuLook(MenuStyle style) : style_(std::move(style)), coverage_(coverages_in(style_)) {
  for (int value = 0; value < 256; ++value) {
    // Some glyphs have their outline in other dark colours.
    is_letter_[value] = coverage_[value] >= body;
    shade_[value] = *std::ranges::min_element(
        style_.shades, {}, [&](std::uint8_t shade) { return std::abs(coverage_[shade] - value); });
  }
  for (const std::uint8_t shade : style_.shades) is_letter_[shade] = true;
}

Shape MenuLook::undressed(const Shape& glyph) const {
  return drawn_shape(glyph.advance, box_of(glyph), [&](const Sketch& face) {
    for_each_pixel(glyph, [&](int x, int y, std::uint8_t shade) {
      if (is_letter_[shade]) face.set(x, y, coverage_[shade]);
    });
  });
}

Shape MenuLook::dressed(const Shape& glyph) const {
  int most = 0;
  for_each_pixel(glyph, [&](int, int, int coverage) { most = std::max(most, coverage); });
  if (most == 0) return {glyph.advance};
  // A dot or a hairline that fills no pixel would be lost in its outline.
  const auto raised = [&](int coverage) { return most == 255 ? coverage : coverage * 255 / most; };

  Rect letter;
  for_each_pixel(glyph, [&](int x, int y, int coverage) {
    if (raised(coverage) >= body) letter = letter | Rect{x, y, x + 1, y + 1};
  });
  const int rim = style_.outline ? 1 : 0;
  const Rect box{letter.left - rim, letter.top - rim, letter.right + rim, letter.bottom + rim};
  Shape result = drawn_shape(box.width() + 1 - rim, box, [&](const Sketch& sketch) {
    for_each_pixel(glyph, [&](int x, int y, int coverage) {
      if (!style_.outline || raised(coverage) < body) return;
      sketch.fill({x - 1, y - 1, x + 2, y + 2}, *style_.outline);
    });
    for_each_pixel(glyph, [&](int x, int y, int own) {
      const int coverage = raised(own);
      const std::uint8_t shade = shade_[coverage];
      const bool is_nearer = std::abs(coverage_[shade] - coverage) < coverage;
      if (coverage >= body || (is_nearer && sketch.has(x, y))) sketch.set(x, y, shade);
    });
  });
  result.left = 0;
  return result;
}

Shape solid_part(const Shape& coverage) {
  constexpr int half = 120;
  Shape solid{coverage.advance, coverage.left, coverage.top, coverage.mask};
  if (coverage.shades.empty()) return solid;
  Bytes is_solid(coverage.shades.size());
  std::ranges::transform(coverage.shades, is_solid.begin(),
                         [](int shade) { return shade >= half; });
  BitWriter(solid.mask.bits().data()).put_each(is_solid, 1);
  return solid;
}

}  // namespace tafnt
