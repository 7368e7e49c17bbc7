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
  if (!face.outline()) list_strikes();
}

Typeface Sizer::draw(Notices& notices) {
  if (face_.count() > 1 && !request_.face && strikes_.size() < 2) {
    notices.note(fmt::format("took face 0, {}, of {}", face_.name(), face_.count()), {},
                 {Remedy::face});
  }

  FaceSize size = choose_size(notices);
  if (size.shaded || (request_.matches_strokes && face_.outline())) {
    size = matching_strokes(size, notices);
    fitting_.reset();
  }
  return fitting_ ? std::move(*fitting_) : face_.render(size, map_, needed_);
}

/// Each size of a Windows FON is a face; those of the first one's charset count.
void Sizer::list_strikes() {
  strikes_ = face_.strikes();
  if (!request_.face && face_.format() == "Windows FNT") {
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

FaceSize Sizer::choose_size(Notices& notices) {
  if (request_.size) return exactly(*request_.size);
  if (strikes_.size() == 1) return strikes_.front();

  FaceSize size;
  std::string why;
  Remedy remedy{Remedy::size};
  // A menu font has no cells, so nothing but its capitals limits its size.
  const bool is_free = request_.like && !request_.joins && request_.wants_menu().value_or(false);
  const std::optional<int> rows = request_.like ? request_.like->height : request_.height;
  if (rows && !is_free) {
    size = largest_that_fits(*rows);
    why = fitting_ ? fmt::format("the largest size whose glyphs fit {} rows{}", *rows,
                                 request_.like ? " on that baseline" : "")
                   : "though no size fits";
    remedy = {fitting_ && !request_.codes ? Remedy::fewer_codes : Remedy::none};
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

/// Leaves the glyphs in fitting_ if a size fits, and otherwise returns the best one to clip.
FaceSize Sizer::largest_that_fits(int rows) {
  std::vector<FaceSize> sizes = strikes_;
  CodeSet probe;
  if (face_.outline()) {
    // Hinting can make a larger size fit where a smaller does not, so all are tried, from one
    // that is surely too large. Three glyphs are enough to rule out most.
    constexpr int hinting_slack = 3;
    const Face::Reach reach = face_.reach(map_, request_.wanted());
    const double largest = reach.ems > 0 ? (rows + hinting_slack) / reach.ems : rows;
    for (auto pixels = static_cast<int>(std::clamp<double>(largest, 1, max_size)); pixels > 0;
         --pixels) {
      sizes.push_back(outline_at(pixels));
    }
    probe = reach.extremes;
    probe.set('H');
  }
  for (const FaceSize& size : sizes) {
    if (!fits(face_.render(size, map_, probe), request_)) continue;
    Typeface glyphs = face_.render(size, map_, needed_);
    if (!fits(glyphs, request_)) continue;
    fitting_ = std::move(glyphs);
    return size;
  }
  if (!face_.outline()) return sizes.back();
  return request_.like ? matching_capitals(request_.like->cap_height) : outline_at(rows);
}

FaceSize Sizer::matching_capitals(int cap_height) {
  std::vector<FaceSize> sizes = strikes_;
  if (face_.outline()) {
    constexpr double usual_cap_height = 0.7;
    const double ems = face_.reach(map_, CodeSet().set('H')).ems;
    const auto ideal = static_cast<int>(
        std::min<double>(std::round(cap_height / (ems > 0 ? ems : usual_cap_height)), max_size));
    for (const int step : {0, -1, 1, -2, 2}) sizes.push_back(outline_at(ideal + step));
  }
  FaceSize best = sizes.front();
  int least = std::numeric_limits<int>::max();
  for (const FaceSize& size : sizes) {
    const auto capitals = capitals_of(face_.render(size, map_, code_range('A', 'Z')));
    const int miss = std::abs(capitals.value_or(Rect{}).height() - cap_height);
    if (miss < least) best = size;
    least = std::min(least, miss);
    if (least == 0) break;
  }
  return best;
}

/// Makes an outline as narrow and as heavy as the font that it is for, as far as it stays legible.
FaceSize Sizer::matching_strokes(FaceSize size, Notices& notices) {
  const Frame own = frame_of(face_.render(size, map_, code_range('A', 'Z') | code_range('a', 'z')));
  if (own.stem == 0 || own.letter_width <= own.stem) return size;
  constexpr double retail_stem = 0.18;  // Of the capitals' height.
  const double narrowest = size.shaded ? 0.6 : 0.7;
  const Frame model = request_.frame().value_or(Frame{});
  const double scale = model.cap_height == 0 ? 0 : 1.0 * own.cap_height / model.cap_height;
  const double stem = model.stem == 0 ? retail_stem * own.cap_height : model.stem * scale;
  if (const double width = model.letter_width * scale; width > stem) {
    const double stretch =
        std::min((width - stem) / (own.letter_width - own.stem), width / own.letter_width);
    size.stretch = std::clamp(stretch, narrowest, 1.0);
  }
  size.embolden = std::max(stem - own.stem * size.stretch, 0.0);
  notices.note(fmt::format("drew the letters at {:.0f}% of their width, with stems of {:.1f} px",
                           100 * size.stretch, own.stem * size.stretch + size.embolden));
  return size;
}

}  // namespace tafnt::freetype
