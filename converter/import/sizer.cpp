#include "import/sizer.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/message.h"

namespace tafnt {
namespace {

/// About the size of the retail fonts.
constexpr int default_size = 12;

}  // namespace

Sizer::Sizer(Face& face, const CharMap& map, const LoadOptions& options)
    : face_(face), map_(map), options_(options) {
  const CodeSet codes = options.wanted();
  for (const CharMap::Link& link : map_.links()) {
    const bool capital = link.slot >= 'A' && link.slot <= 'Z';
    const bool wanted = link.slot == placeholder_slot || codes[link.slot];
    if (capital) capitals_.push_back(link.code);
    if (wanted) wanted_.push_back(link.code);
    if (wanted || capital) needed_.push_back(link.code);
  }
  if (!face.outline()) list_strikes();
}

bdf::Font Sizer::draw(Notices& notices) {
  if (face_.count() > 1 && !options_.face && strikes_.size() < 2) {
    notices.note(
        fmt::format("took face 0, {}, of {}; --face picks another", face_.name(), face_.count()));
  }

  const FaceSize size = choose_size(notices);
  return fitting_ ? std::move(*fitting_) : face_.render(size, needed_);
}

/// Each size of a Windows FON is a face; those of the first one's charset count.
void Sizer::list_strikes() {
  strikes_ = face_.strikes();
  if (!options_.face && face_.format() == "Windows FNT") {
    const std::string charset = face_.charset().name;
    for (int index = 1; index < face_.count(); ++index) {
      if (face_.open(index) != FT_Err_Ok || face_.charset().name != charset) continue;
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
  return {std::clamp(pixels, 1, max_size), face_.index()};
}

Fitter Sizer::measure(const bdf::Font& glyphs) const {
  Notices unheard;
  return {glyphs, map_.select(glyphs, unheard), options_};
}

FaceSize Sizer::choose_size(Notices& notices) {
  if (options_.size) return exactly(*options_.size);
  if (strikes_.size() == 1) return strikes_.front();

  FaceSize size;
  std::string why;
  if (options_.like || options_.height) {
    size = largest_that_fits();
    why = fmt::format("the largest size whose glyphs fit {} rows{}",
                      options_.like ? options_.like->height : options_.height.value_or(0),
                      options_.like ? " on that baseline" : "");
    if (!options_.codes) why += "; fewer --codes may allow a larger one";
    if (!fitting_) why = "though no size fits";
  } else if (options_.join) {
    size = matching_capitals(options_.join->frame.cap_height);
    why = fmt::format("the nearest to capitals of {}",
                      counted(options_.join->frame.cap_height, "row"));
  } else if (face_.outline()) {
    size = outline_at(default_size);
    why = "the default; --size, --height or --like picks another";
  } else {
    size = *std::ranges::min_element(strikes_, {}, [](const FaceSize& strike) {
      return std::abs(strike.pixels - default_size);
    });
    why = fmt::format("of the sizes {}; --size picks another", strike_list());
  }
  notices.note(fmt::format("chose size {} px, {}", size.pixels, why));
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
FaceSize Sizer::largest_that_fits() {
  std::vector<FaceSize> sizes = strikes_;
  Codes probe;
  if (face_.outline()) {
    // Hinting can make a larger size fit where a smaller does not, so all are tried, from one
    // that is surely too large. Three glyphs are enough to rule out most.
    constexpr int hinting_slack = 3;
    const int rows = options_.like ? options_.like->height : options_.height.value_or(0);
    const Face::Reach reach = face_.reach(wanted_);
    const double largest = reach.ems > 0 ? (rows + hinting_slack) / reach.ems : rows;
    for (auto pixels = static_cast<int>(std::clamp<double>(largest, 1, max_size)); pixels > 0;
         --pixels) {
      sizes.push_back(outline_at(pixels));
    }
    probe = reach.extremes;
    probe.push_back('H');
  }
  for (const FaceSize& size : sizes) {
    if (!measure(face_.render(size, probe)).fits()) continue;
    bdf::Font glyphs = face_.render(size, needed_);
    if (!measure(glyphs).fits()) continue;
    fitting_ = std::move(glyphs);
    return size;
  }
  if (!face_.outline()) return sizes.back();
  return options_.like ? matching_capitals(options_.like->cap_height)
                       : outline_at(options_.height.value_or(1));
}

FaceSize Sizer::matching_capitals(int cap_height) {
  std::vector<FaceSize> sizes = strikes_;
  if (face_.outline()) {
    constexpr double usual_cap_height = 0.7;
    const double ems = face_.reach({'H'}).ems;
    const auto ideal = static_cast<int>(
        std::min<double>(std::round(cap_height / (ems > 0 ? ems : usual_cap_height)), max_size));
    for (const int step : {0, -1, 1, -2, 2}) sizes.push_back(outline_at(ideal + step));
  }
  FaceSize best = sizes.front();
  int least = std::numeric_limits<int>::max();
  for (const FaceSize& size : sizes) {
    const int miss = std::abs(measure(face_.render(size, capitals_)).cap_height() - cap_height);
    if (miss < least) best = size;
    least = std::min(least, miss);
    if (least == 0) break;
  }
  return best;
}

}  // namespace tafnt
