#include "formats/grid/canvas.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

namespace tafnt::grid {
namespace {

using BytePixels = std::array<Pixel, 8>;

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

Canvas::Canvas(Raster raster)
    : raster_(std::move(raster)),
      is_grey_(color(0, 0).a > 128 && chroma_of(color(0, 0)) <= 40),
      pixels_(std::make_unique_for_overwrite<Pixel[]>(static_cast<std::size_t>(width()) * height() +
                                                      sizeof(BytePixels))) {
  raster_.is_indexed() ? classify_indexes() : classify_colors();
}

Pixel Canvas::classify(Color c) const {
  const Kind kind = kind_of(c, is_grey_);
  const bool grey_cell = is_grey_ && kind == Kind::outside;
  return {kind, c.a != 0 && !grey_cell && c != colors[tone::paper] && c != colors[tone::ink] &&
                    c != colors[tone::cell] && c != colors[tone::hint]};
}

void Canvas::classify_colors() {
  // A grid has few colours, so a small cache spares nearly all the arithmetic.
  std::array<std::uint32_t, 256> keys{};
  std::array<Pixel, 256> values{};
  values.fill({Kind::transparent, false});
  Pixel* out = pixels_.get();
  for (int y = 0; y < height(); ++y) {
    for (const Color color : raster_.colors(y)) {
      const auto key = std::bit_cast<std::uint32_t>(color);
      const std::uint32_t entry = key * 0x9E3779B1U >> 24;
      if (keys[entry] != key) {
        keys[entry] = key;
        values[entry] = classify(color);
      }
      *out++ = values[entry];
    }
  }
}

/// Each byte stores eight pixels, and the next one overwrites those that were too many.
void Canvas::classify_indexes() {
  std::array<Pixel, 256> by_index{};
  std::ranges::transform(raster_.palette(), by_index.begin(), [&](Color c) { return classify(c); });
  const int step = raster_.pixels_per_byte();
  std::array<BytePixels, 256> by_byte{};
  for (int byte = 0; byte < 256; ++byte) {
    for (int i = 0; i < step; ++i) by_byte[byte][i] = by_index[raster_.index_in(byte, i)];
  }
  for (int y = 0; y < height(); ++y) {
    Pixel* out = &pixels_[static_cast<std::size_t>(y) * width()];
    for (const std::uint8_t byte : raster_.indexes(y)) {
      std::memcpy(out, by_byte[byte].data(), sizeof(BytePixels));
      out += step;
    }
  }
}

std::size_t Canvas::count_bare() const {
  std::size_t count = 0;
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      count += row(y)[x] == Pixel{Kind::outside, false} && luma_of(color(x, y)) > 150;
    }
  }
  return count;
}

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

bool Canvas::has(Color wanted) const {
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      if (color(x, y) == wanted) return true;
    }
  }
  return false;
}

std::vector<Color> shrunk(const Raster& raster, int factor, int width, int height) {
  std::vector<Color> small;
  small.reserve(static_cast<std::size_t>(width) * height);
  const int area = factor * factor;
  for (int y = 0; y < height * factor; y += factor) {
    for (int x = 0; x < width * factor; x += factor) {
      std::array<std::int64_t, 4> sum{};
      for (int i = 0; i < area; ++i) {
        const Color c = raster.at(x + i % factor, y + i / factor);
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
