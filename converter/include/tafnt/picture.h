// Plain pixels.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "tafnt/bitmap.h"
#include "tafnt/bytes.h"

namespace tafnt {

/// The limits of a picture that we draw.
inline constexpr std::int64_t max_picture_side = 1'000'000;
inline constexpr std::int64_t max_picture_area = 100'000'000;

struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  bool operator==(const Color&) const = default;
};

/// Parses "#rrggbb", "#rrggbbaa" or "transparent". Throws Error, showing those forms.
Color parse_color(std::string_view text);

/// How light a colour looks, from 0 to 255.
constexpr int luma_of(Color c) { return (77 * c.r + 150 * c.g + 29 * c.b + 128) >> 8; }

/// `top` laid over `bottom`.
Color over(Color top, Color bottom);

/// Someone else's pixels: rows of `width` colours, top first.
struct ColorView {
  int width = 0;
  int height = 0;
  const Color* pixels = nullptr;
};

/// A picture with one palette index a pixel.
class Picture {
 public:
  /// All index 0. Throws Error, before it allocates, if the picture is empty or past the limits.
  Picture(std::int64_t width, std::int64_t height, std::vector<Color> palette);

  int width() const { return width_; }
  int height() const { return height_; }
  const std::vector<Color>& palette() const { return palette_; }
  ByteView pixels() const { return pixels_; }

  std::uint8_t* row(int y) { return pixels_.data() + static_cast<std::size_t>(y) * width_; }
  const std::uint8_t* row(int y) const {
    return pixels_.data() + static_cast<std::size_t>(y) * width_;
  }
  Color color(int x, int y) const { return palette_[row(y)[x]]; }

  /// The rectangle must lie inside the picture.
  void fill(int x, int y, int width, int height, std::uint8_t index);

  /// Sets `bits` in the index under each inked pixel of `glyph`, which must lie inside.
  void stamp(const Bitmap& glyph, int x, int y, std::uint8_t bits = 1);

  /// Every pixel as a square of `factor` pixels a side.
  Picture scaled(int factor) &&;

 private:
  int width_;
  int height_;
  std::vector<Color> palette_;
  Bytes pixels_;
};

}  // namespace tafnt
