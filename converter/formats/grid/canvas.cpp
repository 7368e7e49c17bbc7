#include "formats/grid/canvas.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace tafnt::grid {
namespace {

int chroma_of(Color c) { return std::max({c.r, c.g, c.b}) - std::min({c.r, c.g, c.b}); }

Kind kind_of(Color c, bool grey_backdrop) {
  if (c.a <= 128) return Kind::transparent;
  const int luma = luma_of(c);
  const int chroma = chroma_of(c);
  const bool dark = luma < 128;

  // Thin black or white paint over the backdrop keeps its hue: green a third of the way to blue.
  const int green = c.g - c.r;
  const bool backdrop_hue = c.b - c.r == chroma && green * 5 >= chroma && green * 2 <= chroma;
  if (backdrop_hue && chroma > (dark ? 40 : 24) && chroma <= 128) return Kind::outside;
  if (chroma > 40) return dark ? Kind::ink : Kind::unclear;
  if (grey_backdrop && (std::abs(luma - 128) <= 3 || std::abs(luma - 159) <= 3)) {
    return Kind::outside;
  }
  return dark ? Kind::ink : Kind::paper;
}

}  // namespace

Canvas::Canvas(ColorView view)
    : view_(view), pixels_(static_cast<std::size_t>(view.width) * view.height) {
  // A grid has few colours, so a small cache spares nearly all the arithmetic.
  std::array<std::uint32_t, 256> keys{};
  std::array<Pixel, 256> values{};
  values.fill({Kind::transparent, false});

  const bool grey_backdrop = is_grey();
  const auto classify = [&](Color c) -> Pixel {
    const Kind kind = kind_of(c, grey_backdrop);
    const bool grey_cell = grey_backdrop && kind == Kind::outside;
    return {kind, c.a != 0 && !grey_cell && c != colors[tone::paper] && c != colors[tone::ink] &&
                      c != colors[tone::cell] && c != colors[tone::hint]};
  };
  Pixel* out = pixels_.data();
  for (const Color color : std::span(view.pixels, pixels_.size())) {
    const auto key = std::bit_cast<std::uint32_t>(color);
    const std::uint32_t entry = key * 0x9E3779B1U >> 24;
    if (keys[entry] != key) {
      keys[entry] = key;
      values[entry] = classify(color);
    }
    *out++ = values[entry];
  }
}

std::size_t Canvas::count_bare() const {
  std::size_t count = 0;
  for (std::size_t i = 0; i < pixels_.size(); ++i) {
    count += pixels_[i] == Pixel{Kind::outside, false} && luma_of(view_.pixels[i]) > 150;
  }
  return count;
}

bool Canvas::is_grey() const { return color(0, 0).a > 128 && chroma_of(color(0, 0)) <= 40; }

Color Canvas::cell_color(Layout layout) const {
  // No hint reaches a cell's top right pixel, and few strokes do.
  for (int slot = 0; slot < slot_count; ++slot) {
    const int x = layout.x(slot) + layout.cell_width - 1;
    if (row(layout.y(slot))[x].kind() == Kind::outside) return color(x, layout.y(slot));
  }
  return colors[tone::cell];
}

bool Canvas::has_paint(Layout layout) const {
  for (int y = Layout::top; y < layout.y(placeholder_slot); ++y) {
    if (std::ranges::any_of(row(y) + Layout::left, row(y) + width(), &Pixel::is_paint)) return true;
  }
  return false;
}

bool Canvas::has(Color color) const {
  return std::ranges::count(std::span(view_.pixels, pixels_.size()), color) != 0;
}

std::vector<Color> shrunk(ColorView view, int factor, int width, int height) {
  std::vector<Color> small;
  small.reserve(static_cast<std::size_t>(width) * height);
  const int area = factor * factor;
  for (int y = 0; y < height * factor; y += factor) {
    for (int x = 0; x < width * factor; x += factor) {
      std::array<std::int64_t, 4> sum{};
      for (int i = 0; i < area; ++i) {
        const Color c = view.pixels[std::ptrdiff_t{y + i / factor} * view.width + x + i % factor];
        sum = {sum[0] + c.r * c.a, sum[1] + c.g * c.a, sum[2] + c.b * c.a, sum[3] + c.a};
      }
      const auto mean = [&](int part, std::int64_t total) {
        return static_cast<std::uint8_t>(sum[part] / std::max<std::int64_t>(total, 1));
      };
      small.push_back({mean(0, sum[3]), mean(1, sum[3]), mean(2, sum[3]), mean(3, area)});
    }
  }
  return small;
}

}  // namespace tafnt::grid
