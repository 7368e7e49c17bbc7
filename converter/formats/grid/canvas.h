// A grid's pixels as they come back from an editor, and what each is read as.
#pragma once

#include <memory>
#include <vector>

#include "draw/raster.h"
#include "formats/grid/layout.h"

namespace tafnt::grid {

/// A bit each. That of ink is the lowest, so that a row of pixels packs into a row of a glyph.
enum class Kind : std::uint8_t {
  ink = 1,
  paper = 2,
  unclear = 4,       ///< A light colour.
  outside = 8,       ///< The backdrop, or something near it.
  transparent = 16,  ///< Half-erased paint too, because one stroke of GIMP's eraser can leave that.
};

/// What a pixel is, or what any of several is.
class Pixel {
 public:
  Pixel() = default;
  Pixel(Kind kind, bool mixed) : bits_(static_cast<int>(kind) | (mixed ? mixed_bit : 0)) {}

  Kind kind() const { return static_cast<Kind>(bits_ & ~mixed_bit); }
  bool has(Kind kind) const { return (bits_ & static_cast<int>(kind)) != 0; }
  /// Whether it is none of the colours that a cell is drawn in.
  bool mixed() const { return (bits_ & mixed_bit) != 0; }
  bool is_paint() const { return has(Kind::ink) || has(Kind::paper) || has(Kind::unclear); }

  void operator|=(Pixel other) { bits_ |= other.bits_; }
  bool operator==(const Pixel&) const = default;

 private:
  static constexpr int mixed_bit = 32;

  std::uint8_t bits_;
};

class Canvas {
 public:
  /// The pixels must outlive the canvas.
  explicit Canvas(Raster raster);

  int width() const { return raster_.width(); }
  int height() const { return raster_.height(); }
  const Pixel* row(int y) const { return &pixels_[static_cast<std::size_t>(y) * width()]; }
  Color color(int x, int y) const { return raster_.at(x, y); }

  /// Pixels that have the colour of the cells, or its grey.
  std::size_t count_bare() const;
  /// In the cells of the codes.
  bool has_paint(Layout layout) const;
  bool has(Color wanted) const;
  /// That of the cells, which an editor may have shifted.
  Color cell_color(Layout layout) const;

 private:
  Pixel classify(Color color) const;
  void classify_colors();
  void classify_indexes();

  Raster raster_;
  bool is_grey_;
  std::unique_ptr<Pixel[]> pixels_;
};

/// The top left `width` x `height` squares of `factor` pixels a side, each as its mean colour.
std::vector<Color> shrunk(const Raster& raster, int factor, int width, int height);

}  // namespace tafnt::grid
