#include "formats/truetype/contours.h"

#include "core/bits.h"

namespace tafnt::truetype {
namespace {

/// Walks along edges with the ink on its right. Here y grows downwards, as in the glyph.
class Tracer {
 public:
  Tracer(const Bitmap& glyph, Rect ink, int baseline, int unit)
      : box_{ink.left - 1, ink.top - 1, ink.right + 1, ink.bottom + 1},
        pixels_(copy_of(view_of(glyph), box_)),
        walked_(box_.width(), box_.height()),
        baseline_(baseline),
        unit_(unit) {
    outline_.corners.reserve(4 * static_cast<std::size_t>(ink.height()));
  }

  Outline trace() && {
    const BitView rows = view_of(pixels_);
    for (int y = 1; y < rows.height; ++y) {
      for (int x = 0; x < rows.width; x += longest_bit_run) {
        const BitRun top_edges = rows.run(x, y, rows.width) & ~rows.run(x, y - 1, rows.width);
        for_each_bit(top_edges, [&](int i) {
          if (!walked_.ink(x + i, y)) walk_from(x + i, y);
        });
      }
    }
    return std::move(outline_);
  }

 private:
  struct Step {
    int x;
    int y;

    Step right() const { return {-y, x}; }
    Step left() const { return {y, -x}; }
  };

  /// Of the pixel that lies `ahead` and to the `side` of the point (x, y).
  bool ink(int x, int y, Step ahead, Step side) const {
    return pixels_.ink(x - (ahead.x + side.x < 0), y - (ahead.y + side.y < 0));
  }

  void add(int x, int y, Step nudge = {0, 0}) {
    outline_.corners.push_back(
        {(box_.left + x) * unit_ + nudge.x, (baseline_ - box_.top - y) * unit_ - nudge.y});
  }

  /// Starts eastwards, along the top of a pixel.
  void walk_from(int start_x, int start_y) {
    int x = start_x;
    int y = start_y;
    Step way{1, 0};
    do {
      if (way.x == 1) walked_.set_ink(x, y);
      x += way.x;
      y += way.y;
      const bool on_left = ink(x, y, way, way.left());
      if (ink(x, y, way, way.right())) {
        if (!on_left) continue;
        add(x, y);
        way = way.left();
        continue;
      }
      // Where two pixels touch at a corner, that corner is cut, or validators see a crossing.
      if (on_left) add(x, y, {-way.x, -way.y});
      way = way.right();
      add(x, y, on_left ? way : Step{0, 0});
    } while (x != start_x || y != start_y || way.x != 1);
    outline_.ends.push_back(static_cast<int>(outline_.corners.size()) - 1);
  }

  Rect box_;  ///< The ink and a blank border, so that no step leaves the pixels.
  Bitmap pixels_;
  Bitmap walked_;  ///< The pixels whose top edge is in a contour.
  int baseline_;
  int unit_;
  Outline outline_;
};

}  // namespace

Outline trace(const Bitmap& glyph, Rect ink, int baseline, int unit) {
  return Tracer(glyph, ink, baseline, unit).trace();
}

}  // namespace tafnt::truetype
