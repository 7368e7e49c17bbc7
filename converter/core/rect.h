// Rectangles of pixels.
#pragma once

#include <algorithm>

namespace tafnt {

/// y grows downwards. The right and bottom edges are outside.
struct Rect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  bool empty() const { return right <= left || bottom <= top; }
  Rect moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
  bool holds(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }
  bool holds(const Rect& other) const { return other.empty() || (*this & other) == other; }

  /// What both cover.
  Rect operator&(const Rect& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  /// The smallest that holds both.
  Rect operator|(const Rect& other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace tafnt
