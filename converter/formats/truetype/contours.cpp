#include "formats/truetype/contours.h"

namespace tafnt::truetype {
namespace {

/// Walks along edges with the ink on its right. Here y grows downwards, as in the glyph.
class Tracer {
 public:
  Tracer(const Bitmap& glyph, int baseline, int unit)
      : glyph_(glyph), baseline_(baseline), unit_(unit), walked_(glyph.width(), glyph.height()) {}

  Outline trace() && {
    for (int y = 0; y < glyph_.height(); ++y) {
      for (int x = 0; x < glyph_.width(); ++x) {
        if (glyph_.ink(x, y) && !ink(x, y - 1) && !walked_.ink(x, y)) walk_from(x, y);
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

  bool ink(int x, int y) const {
    return x >= 0 && y >= 0 && x < glyph_.width() && y < glyph_.height() && glyph_.ink(x, y);
  }

  /// Of the pixel that lies `ahead` and to the `side` of the point (x, y).
  bool ink(int x, int y, Step ahead, Step side) const {
    return ink(x - (ahead.x + side.x < 0), y - (ahead.y + side.y < 0));
  }

  void add(int x, int y, Step nudge = {0, 0}) {
    outline_.corners.push_back({x * unit_ + nudge.x, (baseline_ - y) * unit_ - nudge.y});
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

  const Bitmap& glyph_;
  int baseline_;
  int unit_;
  Bitmap walked_;  ///< The pixels whose top edge is in a contour.
  Outline outline_;
};

}  // namespace

Outline trace(const Bitmap& glyph, int baseline, int unit) {
  return Tracer(glyph, baseline, unit).trace();
}

}  // namespace tafnt::truetype
