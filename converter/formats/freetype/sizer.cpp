#include "formats/freetype/sizer.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/message.h"
#include "core/shapes.h"
#include "shape/fit.h"

namespace tafnt::freetype {
namespace {

/// About the size of the retail fonts.
constexpr int default_size = 12;

}  // namespace

Sizer::Sizer(Face& face, const CharMap& map, const Request& request)
    : face_(face), map_(map), request_(request), needed_(request.wanted() | code_range('A', 'Z')) {
  if (request.frame()) needed_ |= code_range('a', 'z');
  if (face.outline()) {
    pixel_em_ = face.find_pixel_grid(map);
  } else {
    list_strikes();
  }
}

Typeface Sizer::draw(Notices& notices) {
  if (const auto size = pixel_em_ ? on_grid(notices) : std::nullopt) {
    return render(*size, needed_);
  }

  FaceSize size = choose_size(notices);
  if (size.shaded || (request_.matches_strokes && face_.outline())) {
    size = matching_strokes(size, notices);
  } else if (request_.matches_capitals() && !request_.size && !fits_ && face_.outline()) {
    size = condensed(size, *request_.like, notices);
  }
  return render(size, needed_);
}

Typeface Sizer::render(FaceSize size, const CodeSet& codes) {
  return face_.render(size, map_, codes, size == kept_size_ ? kept_ : std::span<const Shape>());
}

void Sizer::keep(FaceSize size, Typeface glyphs) {
  kept_size_ = size;
  kept_ = std::move(glyphs.glyphs);
}

/// Each size of a Windows FON is a face; those of the first one's charset count.
void Sizer::list_strikes() {
  strikes_ = face_.strikes();
  if (!request_.picks_face() && face_.format() == "Windows FNT") {
    const std::string charset = face_.charset();
    for (int index = 1; index < face_.count(); ++index) {
      if (face_.open(index) != FT_Err_Ok || face_.charset() != charset) continue;
      for (const FaceSize& strike : face_.strikes()) strikes_.push_back(strike);
    }
    face_.open(0);
  }
  if (strikes_.empty()) {
    throw Error(Error::Kind::damaged, "the font has neither outlines nor bitmaps");
  }
  std::ranges::stable_sort(strikes_, std::greater(), &FaceSize::pixels);
}

std::string Sizer::strike_list() const {
  std::string list;
  for (const FaceSize& strike : strikes_) {
    list.insert(0, fmt::format("{}{}", strike.pixels, list.empty() ? "" : ", "));
  }
  return list;
}

FaceSize Sizer::outline_at(int pixels) const {
  return {.pixels = std::clamp(pixels, 1, max_size),
          .face = face_.index(),
          .shaded = request_.wants_menu().value_or(false)};
}

FaceSize Sizer::multiple_of_grid(int multiple) const {
  return {.pixels = std::clamp(static_cast<int>(std::lround(multiple * pixel_em_.value_or(0))), 1,
                               max_size),
          .face = face_.index(),
          .multiple = multiple};
}

/// A size that keeps a pixel font's pixels, if the request allows one.
std::optional<FaceSize> Sizer::on_grid(Notices& notices) {
  const FaceSize own = multiple_of_grid(1);
  if (request_.size) {
    const double ratio = *request_.size / pixel_em_.value_or(1);
    const FaceSize nearest = multiple_of_grid(std::max(static_cast<int>(std::lround(ratio)), 1));
    if (nearest.pixels == *request_.size) return nearest;
    notices.note(
        fmt::format("this is a pixel font of {} px, whose strokes are uneven at {}; the nearest "
                    "size on its grid is {}",
                    own.pixels, *request_.size, nearest.pixels));
    return std::nullopt;
  }
  const std::optional<int> rows = request_.like ? request_.like->height : request_.height;
  if (rows && !(request_.like && request_.wants_menu().value_or(false))) {
    return largest_multiple(*rows, notices);
  }

  FaceSize size = own;
  if (const std::optional<Frame> frame = request_.frame()) {
    const int capitals = frame_of(render(own, needed_)).cap_height;
    size = multiple_of_grid(std::max((frame->cap_height + capitals / 2) / capitals, 1));
    if (std::abs(size.multiple * capitals - frame->cap_height) > 1) {
      notices.warn(
          fmt::format("this pixel font's capitals have {} rows, and no multiple of that is near "
                      "{}, so it is drawn off its grid",
                      capitals, frame->cap_height));
      return std::nullopt;
    }
  }
  notices.note(fmt::format("chose size {} px, on this pixel font's own grid", size.pixels));
  return size;
}

std::optional<FaceSize> Sizer::largest_multiple(int rows, Notices& notices) {
  const FaceSize own = multiple_of_grid(1);
  const Typeface glyphs = render(own, needed_);
  Rect ink;
  for (int code = 0; code < code_count; ++code) {
    if (request_.wanted()[code]) ink = ink | ink_of(glyphs.glyphs[code]);
  }
  for (int multiple = rows / std::max(ink.height(), 1); multiple > 0; --multiple) {
    const FaceSize size = multiple_of_grid(multiple);
    if (!fits(render(size, needed_), request_)) continue;
    notices.note(
        fmt::format("chose size {} px, the largest on this pixel font's grid that fits {} rows",
                    size.pixels, rows));
    return size;
  }
  bool keeps_grid = false;
  int needed = ink.height();
  if (const std::optional<Frame>& like = request_.like) {
    const Rect capitals = capitals_of(glyphs).value_or(ink);
    const int top = capitals.bottom - like->baseline;
    needed = (ink | Rect{0, top, 1, top + like->height}).height();
    keeps_grid = capitals.height() <= like->baseline;
  }
  notices.warn(fmt::format(
      "at its own size of {} px this pixel font needs {} rows{}, and does not fit in {}, so {}",
      own.pixels, needed, request_.like ? " on that baseline" : "", rows,
      keeps_grid ? "its accents and tails are shortened"
                 : "it is drawn off its grid, with uneven strokes"));
  return keeps_grid ? std::optional(own) : std::nullopt;
}

FaceSize Sizer::choose_size(Notices& notices) {
  if (request_.size) return exactly(*request_.size);
  if (strikes_.size() == 1) return strikes_.front();

  FaceSize size;
  std::string why;
  Remedy remedy{Remedy::size};
  const bool has_room = request_.like && request_.like->cap_height <= max_extent / 2;  // For a W.
  // A menu font has no cells, and an outline's accents and tails are shortened to fit.
  const bool is_free = request_.matches_capitals() &&
                       (request_.wants_menu().value_or(false) ||
                        (face_.outline() && has_room && map_.code_of('H') != CharMap::none));
  const std::optional<int> rows = request_.like ? request_.like->height : request_.height;
  if (rows && !is_free) {
    size = largest_that_fits(*rows);
    why = fits_ ? fmt::format("the largest size whose glyphs fit {} rows{}", *rows,
                              request_.like ? " on that baseline" : "")
                : "though no size fits";
    remedy = {fits_ && !request_.codes ? Remedy::fewer_codes : Remedy::none};
  } else if (const std::optional<Frame> frame = request_.frame()) {
    const int cap_height = frame->cap_height;
    size = matching_capitals(cap_height);
    why = fmt::format("the nearest to capitals of {}", counted(cap_height, "row"));
    remedy = {};
  } else if (face_.outline()) {
    size = outline_at(default_size);
    why = "the default";
  } else {
    size = *std::ranges::min_element(strikes_, {}, [](const FaceSize& strike) {
      return std::abs(strike.pixels - default_size);
    });
    why = fmt::format("of the sizes {}", strike_list());
  }
  notices.note(fmt::format("chose size {} px, {}", size.pixels, why), {}, remedy);
  return size;
}

FaceSize Sizer::exactly(int pixels) const {
  if (face_.outline()) return outline_at(pixels);
  const auto strike = std::ranges::find(strikes_, pixels, &FaceSize::pixels);
  if (strike != strikes_.end()) return *strike;
  throw Error(Error::Kind::refused, fmt::format("this bitmap font has no size of {} px; it has {}",
                                                pixels, strike_list()));
}

/// A size past which nothing fits, whatever the hinting does.
int Sizer::too_large(const Face::Reach& reach, int rows) const {
  if (reach.height() <= 0) return rows;
  double largest = max_size;
  const auto limit = [&](double ems, int room) {
    if (ems > 0) largest = std::min(largest, room / ems);
  };
  constexpr int slack = 2;  // By so much hinting may move an edge.
  limit(reach.height(), rows + slack + 1);
  limit(reach.width, max_extent + slack);
  const auto capital = request_.like ? face_.reach(map_, CodeSet().set('H')) : Face::Reach{};
  if (capital.height() > 0) {
    limit(reach.above + capital.below, request_.like->baseline + slack);
    limit(reach.below - capital.below, rows - request_.like->baseline + slack);
  }
  return std::max(static_cast<int>(largest), 1);
}

/// If none does, the best one to clip.
FaceSize Sizer::largest_that_fits(int rows) {
  std::vector<FaceSize> sizes = strikes_;
  CodeSet probe;
  if (face_.outline()) {
    // Hinting can make a larger size fit where a smaller does not, so all are tried, from one
    // that is surely too large. Four glyphs are enough to rule out most.
    const Face::Reach reach = face_.reach(map_, request_.wanted());
    for (int pixels = too_large(reach, rows); pixels > 0; --pixels) {
      sizes.push_back(outline_at(pixels));
    }
    probe = reach.extremes;
    probe.set('H');
  }
  for (const FaceSize& size : sizes) {
    if (!fits(render(size, probe), request_)) continue;
    Typeface glyphs = render(size, needed_);
    if (!fits(glyphs, request_)) continue;
    keep(size, std::move(glyphs));
    fits_ = true;
    return size;
  }
  if (!face_.outline()) return sizes.back();
  return request_.like ? matching_capitals(request_.like->cap_height) : outline_at(rows);
}

FaceSize Sizer::matching_capitals(int cap_height) {
  std::vector<FaceSize> sizes = strikes_;
  if (face_.outline()) {
    constexpr double usual_cap_height = 0.7;
    const double ems = face_.reach(map_, CodeSet().set('H')).height();
    const auto ideal = static_cast<int>(
        std::min<double>(std::round(cap_height / (ems > 0 ? ems : usual_cap_height)), max_size));
    for (const int step : {0, -1, 1, -2, 2}) sizes.push_back(outline_at(ideal + step));
  }
  FaceSize best = sizes.front();
  int least = std::numeric_limits<int>::max();
  for (const FaceSize& size : sizes) {
    Typeface glyphs = render(size, code_range('A', 'Z'));
    const auto capitals = capitals_of(glyphs);
    const int over = capitals.value_or(Rect{}).height() - cap_height;
    const int miss = 2 * std::abs(over) + (over > 0);  // There may be no row for taller ones.
    if (miss >= least) continue;
    best = size;
    least = miss;
    keep(size, std::move(glyphs));
    if (least == 0) break;
  }
  return best;
}

}  // namespace tafnt::freetype
