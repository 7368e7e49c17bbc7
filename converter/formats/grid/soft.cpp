#include "formats/grid/soft.h"

#include <algorithm>
#include <cmath>

#include "core/strokes.h"

namespace tafnt::grid {
namespace {

// Strengths of paint, from 0 to 1.
constexpr float seen = 0.25F;
constexpr float strong = 0.5F;
constexpr float solid = 0.8F;

/// Editors mix paint in linear light, so that is where half a stroke is half as dark.
float light_of(Color c) {
  static const auto linear = [] {
    std::array<float, 256> table{};
    for (int i = 0; i < 256; ++i) table[i] = std::pow(static_cast<float>(i) / 255, 2.2F);
    return table;
  }();
  return 0.2126F * linear[c.r] + 0.7152F * linear[c.g] + 0.0722F * linear[c.b];
}

/// One cell, and the colours that its paint lies on.
class Ground {
 public:
  Ground(const Canvas& canvas, Layout layout, int slot, int box_width)
      : canvas_(canvas), layout_(layout), slot_(slot), box_width_(box_width) {
    backdrop_ = light_of(canvas.cell_color(layout));
    for (int y = 0; y < layout.cell_height; ++y) {
      for (int x = 0; x < box_width; ++x) {
        if (pixel(x, y).kind() == Kind::paper) paper_ = std::max(paper_, light_of(color(x, y)));
      }
    }
    paper_ = std::max(paper_, backdrop_);
  }

  Pixel pixel(int x, int y) const {
    return canvas_.row(layout_.y(slot_) + y)[layout_.x(slot_) + x];
  }
  Color color(int x, int y) const {
    return canvas_.color(layout_.x(slot_) + x, layout_.y(slot_) + y);
  }

  float strength(int x, int y) const {
    const Pixel here = pixel(x, y);
    const Color c = color(x, y);
    if (here.kind() == Kind::ink) return 1;
    if (!here.mixed()) return 0;
    const float opacity = static_cast<float>(c.a) / 255;
    if (here.kind() != Kind::outside) return opacity * (1 - light_of(c) / paper_);
    // In an indexed image, soft paint on paper becomes the frame's blue.
    if (c == canvas_.color(0, 0)) return x < box_width_ ? strong : 0;
    // Black paint leaves the share of blue as it was, which tells whether it lies on a hint.
    const bool is_on_hint = c.b * 100 > c.g * 149;
    const float dark =
        opacity * (1 - light_of(c) / (is_on_hint ? light_of(colors[tone::hint]) : backdrop_));
    return dark < strong && fills_column(x) ? 0 : dark;
  }

 private:
  /// Then it is no stroke, but a blue that was painted to narrow a glyph.
  bool fills_column(int x) const {
    for (int y = 1; y < layout_.cell_height; ++y) {
      if (color(x, y) != color(x, 0)) return false;
    }
    return true;
  }

  const Canvas& canvas_;
  Layout layout_;
  int slot_;
  int box_width_;
  float backdrop_ = 0;
  float paper_ = 0;
};

/// One stroke of GIMP's eraser leaves exactly half of the ink, where a brush leaves all shades.
bool is_half_erased(float strength, Color color) {
  constexpr float slack = 0.015F;
  return std::abs(strength - strong) < slack && color != colors[tone::frame];
}

int byte_of(float strength) { return static_cast<int>(std::clamp(strength, 0.0F, 1.0F) * 255); }

}  // namespace

SoftCell read_soft_cell(const Canvas& canvas, Layout layout, int slot, int box_width) {
  const Ground ground(canvas, layout, slot, box_width);
  Bytes paint;
  bool has_faint = false;
  bool brushed = false;
  for (int y = 0; y < layout.cell_height; ++y) {
    for (int x = 0; x < layout.cell_width; ++x) {
      const float strength = ground.strength(x, y);
      paint.push_back(byte_of(strength));
      if (strength < seen || !ground.pixel(x, y).mixed()) continue;
      has_faint |= strength < solid;
      brushed |= !is_half_erased(strength, ground.color(x, y));
    }
  }
  const bool is_soft = has_faint && brushed;
  return {unbroken_ink(paint, layout.cell_width, byte_of(is_soft ? seen : solid),
                       byte_of(is_soft ? strong : solid)),
          is_soft};
}

}  // namespace tafnt::grid
