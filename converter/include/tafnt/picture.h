// Plain pixels.
#pragma once

#include <cstdint>
#include <vector>

#include "tafnt/bitmap.h"
#include "tafnt/bytes.h"
#include "tafnt/color.h"

namespace tafnt {

/// The limits of a picture that we draw.
inline constexpr std::int64_t max_picture_side = 1'000'000;
inline constexpr std::int64_t max_picture_area = 100'000'000;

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

  /// Throws that Error alone.
  static void require_size(std::int64_t width, std::int64_t height);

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

/// One below another, at the left, with `gap` rows between. The rest has the first one's index 0.
/// Throws Error if they have more than 256 colours.
Picture stacked(const std::vector<Picture>& pictures, int gap);

}  // namespace tafnt
