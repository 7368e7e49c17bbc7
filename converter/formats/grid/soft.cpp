#include "formats/grid/soft.h"

#include <algorithm>
#include <cmath>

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

/// The strength of the paint at each pixel of a cell, inside a blank border.
class Paint {
 public:
  Paint(int width, int height) : width_(width), values_((width + 2) * (height + 2)) {}

  float& at(int x, int y) { return values_[(y + 1) * (width_ + 2) + x + 1]; }

  /// Whether a faint stroke has its middle here.
  bool is_ridge(int x, int y) {
    const float here = at(x, y);
    const auto peaks = [&](int dx, int dy) {
      constexpr float nearly = 0.7F;
      return here >= at(x - dx, y - dy) && here > at(x + dx, y + dy) &&
             here >= nearly * std::max(at(x - dy, y - dx), at(x + dy, y + dx));
    };
    return peaks(1, 0) || peaks(0, 1);
  }

  /// Whether the paint around a pixel stays in one piece without it.
  bool can_go(int x, int y) {
    constexpr int ring[8][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const auto has = [&](int i) { return at(x + ring[i % 8][0], y + ring[i % 8][1]) >= seen; };
    int pieces = 0;
    for (int i = 0; i < 8; i += 2) pieces += !has(i) && (has(i + 1) || has(i + 2));
    return pieces <= 1;
  }

 private:
  int width_;
  std::vector<float> values_;
};

/// One cell, and the colours that its paint lies on.
class Ground {
 public:
  Ground(const Canvas& canvas, Layout layout, int slot, int box_width)
      : canvas_(canvas), layout_(layout), slot_(slot), box_width_(box_width) {
    // An editor may have shifted the colours. The labels have that of the cells.
    const bool labelled = canvas.row(Layout::label_top)[Layout::left].kind() == Kind::outside;
    backdrop_ = light_of(labelled ? canvas.color(Layout::left, Layout::label_top)  //
                                  : colors[tone::cell]);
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
    const float dark = opacity * (1 - light_of(c) / backdrop_);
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

struct Faint {
  float strength;
  int x;
  int y;
};

/// One stroke of GIMP's eraser leaves exactly half of the ink, where a brush leaves all shades.
bool is_half_erased(float strength, Color color) {
  constexpr float slack = 0.015F;
  return std::abs(strength - strong) < slack && color != colors[tone::frame];
}

/// Removes the faintest pixels first, unless they hold a stroke together.
void thin(Paint& paint, std::vector<Faint> faint) {
  std::erase_if(faint, [&](const Faint& each) {
    return each.strength >= strong || paint.is_ridge(each.x, each.y);
  });
  std::ranges::stable_sort(faint, {}, &Faint::strength);
  constexpr int passes = 3;  // A pixel may be needed only by one that goes later.
  for (int pass = 0; pass < passes; ++pass) {
    for (const Faint& each : faint) {
      if (paint.can_go(each.x, each.y)) paint.at(each.x, each.y) = 0;
    }
  }
}

}  // namespace

SoftCell read_soft_cell(const Canvas& canvas, Layout layout, int slot, int box_width) {
  const Ground ground(canvas, layout, slot, box_width);
  Paint paint(layout.cell_width, layout.cell_height);
  std::vector<Faint> faint;
  bool brushed = false;
  for (int y = 0; y < layout.cell_height; ++y) {
    for (int x = 0; x < layout.cell_width; ++x) {
      const float strength = paint.at(x, y) = ground.strength(x, y);
      if (strength >= seen && strength < solid) faint.push_back({strength, x, y});
      brushed |= ground.pixel(x, y).mixed() && strength >= seen &&
                 !is_half_erased(strength, ground.color(x, y));
    }
  }
  const bool erased = faint.empty() || !brushed;
  if (!erased) thin(paint, faint);

  SoftCell cell{{layout.cell_width, layout.cell_height}, !erased};
  for (int y = 0; y < layout.cell_height; ++y) {
    for (int x = 0; x < layout.cell_width; ++x) {
      if (paint.at(x, y) >= (erased ? solid : seen)) cell.ink.set_ink(x, y);
    }
  }
  return cell;
}

}  // namespace tafnt::grid
