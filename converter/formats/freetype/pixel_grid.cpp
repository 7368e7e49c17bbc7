#include "formats/freetype/pixel_grid.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "formats/freetype/face.h"

#include FT_OUTLINE_H

namespace tafnt::freetype {
namespace {

/// Of a pixel. Corners are rounded to whole units, and some were placed by hand.
constexpr double tolerance = 0.12;
constexpr double most_bleed = 0.3;

constexpr double smallest_em = 3;
constexpr double largest_em = 72;

bool is_whole(double pixels) { return std::abs(pixels - std::round(pixels)) <= tolerance; }

/// How often each length occurs.
class Tally {
 public:
  void add(FT_Pos length) {
    ++counts_[length];
    ++total_;
  }

  int total() const { return total_; }

  template <typename Test>
  double share(const Test& test) const {
    int passed = 0;
    for (const auto& [length, count] : counts_) {
      passed += test(static_cast<double>(length)) ? count : 0;
    }
    return 1.0 * passed / total_;
  }

  /// The side near `side` of which the lengths are most nearly multiples.
  double refined(double side) const {
    double products = 0;
    double squares = 0;
    for (const auto& [length, count] : counts_) {
      const double pixels = static_cast<double>(length) / side;
      if (!is_whole(pixels)) continue;
      products += count * std::round(pixels) * static_cast<double>(length);
      squares += count * std::round(pixels) * std::round(pixels);
    }
    return squares > 0 ? products / squares : side;
  }

  /// The median of what the lengths have over a multiple of `side`, as a share of it.
  double excess(double side) const {
    std::vector<double> all;
    for (const auto& [length, count] : counts_) {
      all.insert(all.end(), count, std::remainder(static_cast<double>(length) / side, 1));
    }
    std::ranges::sort(all);
    return all[all.size() / 2];
  }

  /// The share of the multiples of `side` that occur, up to the largest that does.
  double density(double side) const {
    std::set<long> multiples;
    for (const auto& [length, count] : counts_) {
      multiples.insert(std::lround(static_cast<double>(length) / side));
    }
    return static_cast<double>(multiples.size()) /
           static_cast<double>(std::max(*multiples.rbegin(), 1L));
  }

 private:
  std::map<FT_Pos, int> counts_;
  int total_ = 0;
};

/// The straight edges of some glyphs.
struct Survey {
  /// Of each edge, from the glyph's outermost edge that faces the same way. These are on the grid
  /// even if the glyph is not, and if its squares overlap.
  Tally places;
  Tally extents;  ///< The glyphs' widths and heights.
  Tally lengths;
  int slanted = 0;  ///< Edges that are not level or upright, as in any curve.

  void add(FT_Outline& outline) {
    if (outline.n_points < 4) return;
    if (FT_Outline_Get_Orientation(&outline) == FT_ORIENTATION_POSTSCRIPT) {
      FT_Outline_Reverse(&outline);
    }
    FT_BBox box{};
    FT_Outline_Get_CBox(&outline, &box);
    extents.add(box.xMax - box.xMin);
    extents.add(box.yMax - box.yMin);
    for (int i = 0, first = 0; i < outline.n_contours; first = outline.contours[i++] + 1) {
      for (int at = first, before = outline.contours[i]; at <= outline.contours[i]; before = at++) {
        add_edge(outline.points[before], outline.points[at], box);
      }
    }
  }

  void add_edge(FT_Vector from, FT_Vector to, const FT_BBox& box) {
    const auto [shorter, longer] = std::minmax({std::abs(to.x - from.x), std::abs(to.y - from.y)});
    if (longer == 0) return;
    // The control points of a round bowl are in line with its extremes, but not with each other.
    if (shorter * 16 > longer) {
      ++slanted;
      return;
    }
    lengths.add(longer);
    const FT_Pos place = to.x - from.x == longer   ? box.yMax - to.y
                         : from.x - to.x == longer ? to.y - box.yMin
                         : to.y > from.y           ? to.x - box.xMin
                                                   : box.xMax - to.x;
    if (place != 0) places.add(place);
  }

  bool is_curved() const { return slanted * 12 > lengths.total(); }
};

/// The largest side that nearly all places are multiples of.
std::optional<PixelGrid> grid_of(const Survey& survey, double em, double least_share) {
  const Tally& places = survey.places;
  const auto share_on = [&](double side) {
    return places.share([&](double place) { return is_whole(place / side); });
  };
  constexpr double step = 1.003;
  for (int i = 0; smallest_em * std::pow(step, i) <= largest_em; ++i) {
    const double guess = em / (smallest_em * std::pow(step, i));
    if (share_on(guess) < least_share) continue;
    double side = places.refined(guess);
    const double exact = em / std::round(em / side);
    if (share_on(exact) >= share_on(side) && std::abs(exact / side - 1) < 0.015) side = exact;
    const double bleed = survey.extents.excess(side);
    const double alike =
        survey.extents.share([&](double extent) { return is_whole(extent / side - bleed); });
    if (std::abs(bleed) <= most_bleed && alike >= least_share - 0.1) return PixelGrid{side, bleed};
  }
  return std::nullopt;
}

}  // namespace

std::optional<double> Face::find_pixel_grid(const CharMap& map) {
  constexpr int enough_edges = 60;
  constexpr int ample_edges = 1500;
  Survey survey;
  // Letters come first, which shows most fonts to be curved at once. Signs that are drawn on a
  // finer grid count only in a font without letters.
  for (const auto& [first, last] :
       {std::pair<int, int>{'a', 'z'}, {'A', 'Z'}, {'0', '9'}, {0, 0xFF}}) {
    if (first == 0 && survey.lengths.total() > ample_edges / 3) break;
    for (int byte = first; byte <= last; ++byte) {
      const FT_UInt index = glyph_index(map.code_of(byte));
      std::vector<Layer> layers = layers_of(index);
      if (layers.empty() && index != 0) layers = {{index}};
      for (const Layer& layer : layers) {
        if (FT_Load_Glyph(face_.get(), layer.index, FT_LOAD_NO_SCALE) == FT_Err_Ok) {
          survey.add(face_->glyph->outline);
        }
      }
      if (survey.slanted > enough_edges && survey.slanted * 3 > survey.lengths.total()) {
        return std::nullopt;
      }
    }
  }
  if (survey.places.total() == 0 || survey.is_curved()) return std::nullopt;

  const double em = face_->units_per_EM;
  std::optional<PixelGrid> grid = grid_of(survey, em, 0.97);
  if (!grid) grid = grid_of(survey, em, 0.88);
  if (!grid) return std::nullopt;
  // A design of straight lines may be on some grid too, but it uses few of its lines, and has no
  // stairs of single pixels.
  constexpr double least_stairs = 0.15;
  constexpr double least_density = 0.5;
  const double stairs =
      survey.lengths.share([&](double length) { return length < 1.5 * grid->side; });
  if (stairs < least_stairs || survey.places.density(grid->side) < least_density) {
    return std::nullopt;
  }
  grid_ = *grid;
  return em / grid_.side;
}

int grid_steps(FT_Pos units, double side) {
  constexpr double farthest = 1 << 16;
  return static_cast<int>(
      std::floor(std::clamp(static_cast<double>(units) / side, -farthest, farthest) + 0.4));
}

void snap_to_grid(FT_GlyphSlotRec& glyph, PixelGrid grid, int multiple) {
  const double side = grid.side;
  FT_BBox box{};
  FT_Outline_Get_CBox(&glyph.outline, &box);
  const auto snap = [&](FT_Pos& place, FT_Pos least) {
    const FT_Pos start = least + std::lround(grid.bleed * side / 2);
    const double pixels = static_cast<double>(place - start) / side;
    const bool is_corner =
        std::abs(std::remainder(pixels, 1)) <= tolerance + std::abs(grid.bleed) / 2;
    place = std::lround((grid_steps(start, side) + (is_corner ? std::round(pixels) : pixels)) *
                        multiple * 64);
  };
  for (FT_Vector& point : std::span(glyph.outline.points, glyph.outline.n_points)) {
    snap(point.x, box.xMin);
    snap(point.y, box.yMin);
  }
  glyph.advance.x =
      std::lround(static_cast<double>(glyph.metrics.horiAdvance) / side) * multiple * 64;
}

}  // namespace tafnt::freetype
