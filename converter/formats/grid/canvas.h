// A grid's pixels as they come back from an editor, and what each is read as.
#pragma once

#include <vector>

#include "formats/grid/layout.h"

namespace tafnt::grid {

enum class Kind : std::uint8_t {
  paper,
  ink,
  outside,      ///< The backdrop, or something near it.
  transparent,  ///< Half-erased paint too, because one stroke of GIMP's eraser can leave that.
  unclear,      ///< A light colour.
};

class Pixel {
 public:
  Pixel() = default;
  Pixel(Kind kind, bool mixed) : bits_(static_cast<std::uint8_t>(kind) | mixed << 3) {}

  Kind kind() const { return static_cast<Kind>(bits_ & 7); }
  /// Whether it is none of the colours that a cell is drawn in.
  bool mixed() const { return bits_ > 7; }
  bool is_paint() const { return kind() != Kind::outside && kind() != Kind::transparent; }

  bool operator==(const Pixel&) const = default;

 private:
  std::uint8_t bits_ = 0;
};

class Canvas {
 public:
  /// The pixels must outlive the canvas.
  explicit Canvas(ColorView view);

  int width() const { return view_.width; }
  int height() const { return view_.height; }
  const Pixel* row(int y) const { return &pixels_[static_cast<std::size_t>(y) * width()]; }
  Color color(int x, int y) const {
    return view_.pixels[static_cast<std::size_t>(y) * width() + x];
  }
  /// Pixels that have the colour of the cells, or its grey.
  std::size_t count_bare() const;
  /// In the cells of the codes.
  bool has_paint(Layout layout) const;
  bool has(Color color) const;
  bool is_grey() const;
  /// That of the cells, which an editor may have shifted.
  Color cell_color(Layout layout) const;

 private:
  ColorView view_;
  std::vector<Pixel> pixels_;
};

/// The top left `width` x `height` squares of `factor` pixels a side, each as its mean colour.
std::vector<Color> shrunk(ColorView view, int factor, int width, int height);

}  // namespace tafnt::grid
