// Pixels to read, as they were stored: a palette's indexes take far less room than colours.
#pragma once

#include <memory>
#include <vector>

#include "tafnt/picture.h"

namespace tafnt {

class Raster {
 public:
  /// These pixels must outlive the raster.
  Raster(ColorView view) : width_(view.width), height_(view.height), colors_(view.pixels) {}
  Raster(const Picture& picture)
      : Raster(picture.width(), picture.height(), 8, picture.row(0), picture.palette()) {}

  /// Rows of indexes, of 1, 2, 4 or 8 bits, which are padded to whole bytes. An index past the
  /// palette is black.
  Raster(int width, int height, int depth, const std::uint8_t* indexes, std::vector<Color> palette)
      : width_(width),
        height_(height),
        depth_(depth),
        indexes_(indexes),
        palette_(std::move(palette)) {
    palette_.resize(std::size_t{1} << depth);
  }

  int width() const { return width_; }
  int height() const { return height_; }

  Color at(int x, int y) const {
    if (!is_indexed()) return colors(y)[x];
    return palette_[index_in(indexes(y)[x * depth_ / 8], x % (8 / depth_))];
  }

  bool is_indexed() const { return depth_ != 0; }

  /// A row of a raster that is not indexed.
  std::span<const Color> colors(int y) const {
    return {colors_ + std::ptrdiff_t{y} * width_, static_cast<std::size_t>(width_)};
  }

  /// These are for one that is.
  const std::vector<Color>& palette() const { return palette_; }
  int pixels_per_byte() const { return 8 / depth_; }
  ByteView indexes(int y) const {
    const std::size_t size = Bitmap::byte_count(width_, depth_);
    return {indexes_ + y * size, size};
  }
  int index_in(int byte, int place) const {
    return byte >> (8 - depth_ * (place + 1)) & ((1 << depth_) - 1);
  }

 private:
  int width_;
  int height_;
  const Color* colors_ = nullptr;
  int depth_ = 0;
  const std::uint8_t* indexes_ = nullptr;
  std::vector<Color> palette_;
};

struct StoredRaster {
  std::unique_ptr<std::uint8_t[]> storage;
  Raster raster;  ///< Points into `storage`.
};

/// As read_png(), but a file that has a palette keeps it.
StoredRaster read_png_raster(ByteView file, int max_side);

}  // namespace tafnt
