#include <bit>
#include <cstdlib>
#include <unordered_map>

#include "core/palette.h"
#include "core/shapes.h"
#include "formats/grid/cells.h"

namespace tafnt::grid {
namespace {

/// An editor that works in another precision may be off by a trace.
bool is_about(Color c, Color wanted) {
  constexpr int slack = 2;
  return std::abs(c.r - wanted.r) <= slack && std::abs(c.g - wanted.g) <= slack &&
         std::abs(c.b - wanted.b) <= slack;
}

class MenuReader {
 public:
  MenuReader(const Canvas& canvas, Layout layout) : canvas_(canvas), layout_(layout) {
    for (int shade = 0; shade < 256; ++shade) known_[key_of(color_of_shade(shade))] = shade;
  }

  /// `place` has the shift as its left and top.
  Shape read(int slot, const Shape& place, int ascent) {
    const auto at = [&](int x, int y) {
      return value_of(canvas_.color(layout_.x(slot) + x, layout_.y(slot) + y));
    };
    int width = 0;
    for (int y = 0; y < layout_.cell_height; ++y) {
      for (int x = width; x < layout_.cell_width; ++x) width = at(x, y) == outside ? width : x + 1;
    }
    Shape glyph = drawn_shape(width, {0, 0, width, layout_.cell_height}, [&](const Sketch& sketch) {
      for (int y = 0; y < layout_.cell_height; ++y) {
        for (int x = 0; x < width; ++x) {
          if (const int value = at(x, y); value >= 0) sketch.set(x, y, value);
        }
      }
    });
    glyph.left = place.left;
    glyph.top = place.top - ascent;
    return glyph;
  }

 private:
  static constexpr int outside = -2;
  static constexpr int clear = -1;

  static std::uint32_t key_of(Color c) {
    return std::bit_cast<std::uint32_t>(Color{c.r, c.g, c.b});
  }

  /// A palette index, or one of those two.
  int value_of(Color c) {
    if (c != last_.first) last_ = {c, look_up(c)};
    return last_.second;
  }

  int look_up(Color c) {
    if (c.a <= 128 || is_about(c, colors[tone::cell]) || is_about(c, colors[tone::frame]) ||
        is_about(c, colors[tone::hint])) {
      return outside;
    }
    if (is_about(c, clear_color)) return clear;
    if (const auto found = known_.find(key_of(c)); found != known_.end()) return found->second;
    constexpr std::size_t most_known = 1 << 16;
    const int nearest = nearest_in_palette(c);
    if (known_.size() < most_known) known_[key_of(c)] = nearest;
    return nearest;
  }

  const Canvas& canvas_;
  Layout layout_;
  std::unordered_map<std::uint32_t, int> known_;
  std::pair<Color, int> last_{clear_color, clear};
};

}  // namespace

void read_menu_cells(const Canvas& canvas, Layout layout, Typeface& face) {
  if (!is_about(canvas.color(0, 0), colors[tone::frame])) {
    throw Error(Error::Kind::damaged,
                "the grid's colours were changed, or its backdrop is hidden, so a menu font's "
                "shades cannot be read; undo that");
  }
  MenuReader reader(canvas, layout);
  for (int slot = 0; slot < slot_count; ++slot) {
    face.glyphs[slot] = reader.read(slot, face.glyphs[slot], face.ascent);
  }
}

}  // namespace tafnt::grid
