#include "core/strokes.h"

#include <algorithm>
#include <vector>

namespace tafnt {
namespace {

/// Shades inside a blank border.
class Field {
 public:
  Field(ByteView shades, int width)
      : width_(width), values_((width + 2) * (shades.size() / width + 2)) {
    for (int i = 0; i < std::ssize(shades); ++i) at(i % width, i / width) = shades[i];
  }

  std::uint8_t& at(int x, int y) { return values_[(y + 1) * (width_ + 2) + x + 1]; }

  bool is_ridge(int x, int y) {
    constexpr int noise = 6;  // As from paint that lies on two colours.
    const int here = at(x, y);
    const auto peaks = [&](int dx, int dy) {
      const int along = std::max(at(x - dy, y - dx), at(x + dy, y + dx));
      return here + noise >= at(x - dx, y - dy) && here > at(x + dx, y + dy) + noise &&
             10 * here >= 7 * along;
    };
    return peaks(1, 0) || peaks(0, 1);
  }

  /// Whether what is seen around a pixel stays in one piece without it.
  bool can_go(int x, int y, int seen) {
    constexpr int ring[8][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const auto has = [&](int i) { return at(x + ring[i % 8][0], y + ring[i % 8][1]) >= seen; };
    int pieces = 0;
    for (int i = 0; i < 8; i += 2) pieces += !has(i) && (has(i + 1) || has(i + 2));
    return pieces <= 1;
  }

 private:
  int width_;
  Bytes values_;
};

}  // namespace

Bitmap unbroken_ink(ByteView shades, int width, int seen, int strong) {
  if (shades.empty()) return {};
  Field field(shades, width);
  std::vector<int> faint;
  for (int i = 0; i < std::ssize(shades); ++i) {
    if (shades[i] < seen || shades[i] >= strong) continue;
    if (!field.is_ridge(i % width, i / width)) faint.push_back(i);
  }
  std::ranges::stable_sort(faint, {}, [&](int i) { return shades[i]; });
  constexpr int passes = 3;  // A pixel may be needed only by one that goes later.
  for (int pass = 0; pass < passes; ++pass) {
    for (const int i : faint) {
      if (field.can_go(i % width, i / width, seen)) field.at(i % width, i / width) = 0;
    }
  }
  Bitmap ink(width, static_cast<int>(shades.size()) / width);
  for (int i = 0; i < std::ssize(shades); ++i) {
    if (field.at(i % width, i / width) >= seen) ink.set_ink(i % width, i / width);
  }
  return ink;
}

}  // namespace tafnt
