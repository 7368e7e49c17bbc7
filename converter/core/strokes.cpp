#include "core/strokes.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/bits.h"

namespace tafnt {
namespace {

/// Shades inside a blank border. A pixel is known by its index here.
class Field {
 public:
  Field(ByteView shades, int width)
      : width_(width),
        height_(static_cast<int>(shades.size()) / width),
        down_(width + 2),
        values_(static_cast<std::size_t>(down_) * (height_ + 2)) {
    for (int y = 0; y < height_; ++y) std::copy_n(&shades[y * width], width, row(y));
  }

  int size() const { return static_cast<int>(values_.size()); }
  std::uint8_t& operator[](int at) { return values_[at]; }

  bool is_ridge(int at) const {
    constexpr int noise = 6;  // As from paint that lies on two colours.
    const int here = values_[at];
    const auto peaks = [&](int across, int along) {
      return here + noise >= values_[at - across] && here > values_[at + across] + noise &&
             10 * here >= 7 * std::max(values_[at - along], values_[at + along]);
    };
    return peaks(1, down_) || peaks(down_, 1);
  }

  /// Whether what is seen around a pixel stays in one piece without it.
  bool can_go(int at, int seen) const {
    const int ring[] = {1, down_ + 1, down_, down_ - 1, -1, -down_ - 1, -down_, 1 - down_, 1};
    const auto has = [&](int i) { return values_[at + ring[i]] >= seen; };
    int pieces = 0;
    for (int i = 0; i < 8; i += 2) pieces += !has(i) && (has(i + 1) || has(i + 2));
    return pieces <= 1;
  }

  Bitmap ink(int seen) && {
    for (std::uint8_t& value : values_) value = value >= seen;
    return bitmap_of(width_, height_, [&](BitWriter& out, int y) {
      out.put_each({row(y), row(y) + width_}, 1);
    });
  }

 private:
  std::uint8_t* row(int y) { return &values_[(y + 1) * down_ + 1]; }

  int width_;
  int height_;
  int down_;  ///< The step to the pixel below.
  Bytes values_;
};

}  // namespace

Bitmap unbroken_ink(ByteView shades, int width, int seen, int strong) {
  if (shades.empty()) return {};
  Field field(shades, width);
  std::vector<std::pair<int, int>> faint;  // Shades and their places.
  for (int at = 0; at < field.size(); ++at) {
    if (field[at] >= seen && field[at] < strong && !field.is_ridge(at)) {
      faint.emplace_back(field[at], at);
    }
  }
  std::ranges::sort(faint);
  constexpr int passes = 3;  // A pixel may be needed only by one that goes later.
  for (int pass = 0; pass < passes; ++pass) {
    for (const auto& [shade, at] : faint) {
      if (field[at] != 0 && field.can_go(at, seen)) field[at] = 0;
    }
  }
  return std::move(field).ink(seen);
}

}  // namespace tafnt
