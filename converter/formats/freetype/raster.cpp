#include "formats/freetype/raster.h"

#include <algorithm>
#include <cstdlib>

#include "core/shapes.h"

namespace tafnt::freetype {
namespace {

struct Contour {
  std::span<FT_Vector> points;
  FT_BBox box;
};

std::vector<Contour> contours_of(const FT_Outline& outline) {
  std::vector<Contour> contours;
  for (int i = 0, first = 0; i < outline.n_contours; first = outline.contours[i++] + 1) {
    const std::span<FT_Vector> points(outline.points + first, outline.contours[i] + 1 - first);
    if (points.size() < 3) continue;  // An anchor.
    const auto [left, right] = std::ranges::minmax(points, {}, &FT_Vector::x);
    const auto [bottom, top] = std::ranges::minmax(points, {}, &FT_Vector::y);
    contours.push_back({points, {left.x, bottom.y, right.x, top.y}});
  }
  return contours;
}

/// Positive if the contour runs anticlockwise.
double area_of(const Contour& contour) {
  double twice = 0;
  const FT_Vector* last = &contour.points.back();
  for (const FT_Vector& point : contour.points) {
    twice += static_cast<double>(last->x - point.x) * static_cast<double>(last->y + point.y);
    last = &point;
  }
  return twice / 2;
}

Rect pixels_of(const FT_BBox& box) {
  return {static_cast<int>(box.xMin >> 6), -static_cast<int>((box.yMax + 63) >> 6),
          static_cast<int>((box.xMax + 63) >> 6), -static_cast<int>(box.yMin >> 6)};
}

}  // namespace

Bitmap mask_of(const FT_Bitmap& bitmap) {
  const auto width = static_cast<int>(bitmap.width);
  const auto height = static_cast<int>(bitmap.rows);
  const auto pitch = static_cast<std::size_t>(std::abs(bitmap.pitch));
  const BitView rows{{bitmap.buffer, pitch * height}, width, height, 8 * pitch};
  return bitmap_of(width, height, [&](BitWriter& out, int y) {
    const int stored = bitmap.pitch < 0 ? height - 1 - y : y;  // Negative: the bottom row is first.
    if (bitmap.pixel_mode == FT_PIXEL_MODE_MONO) return out.put_row(rows, stored, 0, width);
    for (const int grey : rows.bytes.subspan(stored * pitch, width)) out.put_bit(grey >= 128);
  });
}

Bitmap smeared(Bitmap mask, int extra) {
  for (; extra > 0 && mask; --extra) {
    Bitmap wider = copy_of(view_of(mask), {0, 0, mask.width() + 1, mask.height()});
    for (int y = 0; y < mask.height(); ++y) {
      for (int x = 0; x < mask.width(); ++x) {
        if (mask.ink(x, y) && !(x + 2 < mask.width() && mask.ink(x + 2, y))) {
          wider.set_ink(x + 1, y);
        }
      }
    }
    mask = std::move(wider);
  }
  return mask;
}

void part_twins(FT_Outline& outline, FT_Pos gap) {
  std::vector<Contour> contours = contours_of(outline);
  std::ranges::sort(contours, std::greater(), [](const Contour& each) { return each.box.yMax; });
  if (contours.size() < 2 || (contours.size() > 2 && contours[2].box.yMax > contours[0].box.yMin)) {
    return;
  }
  if (contours[0].box.xMin > contours[1].box.xMin) std::swap(contours[0], contours[1]);
  const FT_Pos now = contours[1].box.xMin - contours[0].box.xMax;
  if (now < 0 || now >= gap || contours[0].box.yMin != contours[1].box.yMin) return;
  for (FT_Vector& point : contours[0].points) point.x -= (gap - now) / 2;
  for (FT_Vector& point : contours[1].points) point.x += (gap - now) / 2;
}

Shape sharpest_coverage(FT_Library library, FT_Outline& outline) {
  FT_BBox extent{};
  FT_Outline_Get_CBox(&outline, &extent);
  Rect box = pixels_of(extent);
  ++box.right;
  Shape best = shaded_shape(0, box);
  if (box.empty()) return best;
  FT_Outline_Translate(&outline, -64 * box.left, 64 * box.bottom);

  std::int64_t most = 0;
  constexpr int steps = 4;
  for (int step = 0; step < steps; ++step, FT_Outline_Translate(&outline, 64 / steps, 0)) {
    Bytes grey(best.shades.size());
    FT_Bitmap target{};
    target.width = target.pitch = box.width();
    target.rows = box.height();
    target.buffer = grey.data();
    target.num_grays = 256;
    target.pixel_mode = FT_PIXEL_MODE_GRAY;
    FT_Outline_Get_Bitmap(library, &outline, &target);
    std::int64_t sharpness = 0;
    for (const int value : grey) sharpness += value * value;
    if (sharpness > most) best.shades = std::move(grey);
    most = std::max(most, sharpness);
  }
  // A glyph that is all hairlines would be too faint to see.
  constexpr int least_peak = 160;
  const int peak = std::clamp<int>(std::ranges::max(best.shades), 1, least_peak);
  for (int i = 0; i < std::ssize(best.shades); ++i) {
    best.shades[i] = static_cast<std::uint8_t>(best.shades[i] * least_peak / peak);
    if (best.shades[i] != 0) best.mask.set_ink(i % box.width(), i / box.width());
  }
  return best;
}

void restore_lost_pieces(Shape& glyph, FT_Outline& outline) {
  const double outward = FT_Outline_Get_Orientation(&outline) == FT_ORIENTATION_POSTSCRIPT ? 1 : -1;
  for (const Contour& contour : contours_of(outline)) {
    const FT_BBox& box = contour.box;
    const Rect near =
        pixels_of({box.xMin - 1, box.yMin - 1, box.xMax + 1, box.yMax + 1}) & box_of(glyph);
    const auto has_ink = [&] {
      for (int y = near.top; y < near.bottom; ++y) {
        for (int x = near.left; x < near.right; ++x) {
          if (glyph.mask.ink(x - glyph.left, y - glyph.top)) return true;
        }
      }
      return false;
    };
    if (has_ink() || area_of(contour) * outward < 0) continue;

    // It is thinner than a pixel, so a line along its longer side stands for it.
    const auto at = [&](FT_Pos x, FT_Pos y) { return pixels_of({x, y, x + 1, y + 1}); };
    const FT_Pos half =
        std::max(std::max(box.xMax - box.xMin, box.yMax - box.yMin) / 2 - 32, FT_Pos{0});
    const FT_Pos across = box.xMax - box.xMin > box.yMax - box.yMin ? half : 0;
    const FT_Vector middle{(box.xMin + box.xMax) / 2, (box.yMin + box.yMax) / 2};
    const Rect line = at(middle.x - across, middle.y - (half - across)) |
                      at(middle.x + across, middle.y + (half - across));
    glyph = reboxed(glyph, box_of(glyph) | line);
    for (int y = line.top; y < line.bottom; ++y) {
      for (int x = line.left; x < line.right; ++x) {
        glyph.mask.set_ink(x - glyph.left, y - glyph.top);
      }
    }
  }
}

Shape overlaid(const Shape& lower, const Shape& upper) {
  Shape both = drawn_shape(lower.advance, box_of(lower) | box_of(upper), [&](const Sketch& sketch) {
    for (const Shape* layer : {&lower, &upper}) {
      for_each_pixel(*layer, [&](int x, int y, int shade) {
        sketch.set(x, y, static_cast<std::uint8_t>(std::min(sketch.shade(x, y) + shade, 255)));
      });
    }
  });
  if (lower.shades.empty() && upper.shades.empty()) both.shades.clear();
  return both;
}

}  // namespace tafnt::freetype
