#include "shape/letters/art.h"

#include <algorithm>

namespace tafnt::letters {

Art::Art(const Shape& glyph)
    : box_(box_of(glyph)), cover_(static_cast<std::size_t>(width()) * height()) {
  for_each_pixel(glyph, [&](int x, int y, std::uint8_t shade) {
    cover_[(y - top()) * width() + x - left()] = shade;
  });
  trim();
}

Art::Art(Rect box) : Art(of(box, [](int, int) { return 255; })) {}

Art::Art(std::string_view rows) {
  const int columns = static_cast<int>(std::min(rows.find(' '), rows.size()));
  *this = of({0, 0, columns, static_cast<int>(rows.size() + 1) / (columns + 1)},
             [&](int x, int y) { return rows[y * (columns + 1) + x] == '#' ? 255 : 0; });
}

/// A fringe that is too faint to get an outline does not count.
void Art::trim() {
  constexpr int faint = 76;
  Rect tight{right(), bottom(), left(), top()};
  const std::uint8_t* pixel = cover_.data();
  for (int y = top(); y < bottom(); ++y) {
    for (int x = left(); x < right(); ++x) {
      if (*pixel++ < faint) continue;
      tight = {std::min(tight.left, x), std::min(tight.top, y), std::max(tight.right, x + 1),
               y + 1};
    }
  }
  if (tight.empty()) {
    *this = {};
  } else if (tight != box_) {
    *this = of(tight, [&](int x, int y) { return at(x, y); });
  }
}

Art Art::moved(int x, int y) const {
  Art art = *this;
  if (!empty()) art.box_ = box_.moved(x, y);
  return art;
}

Art Art::mirrored() const {
  return of(box_, [&](int x, int y) { return at(left() + right() - 1 - x, y); });
}

Art Art::flipped() const {
  return of(box_, [&](int x, int y) { return at(x, top() + bottom() - 1 - y); });
}

Art Art::rows(int from, int to) const {
  return of(box_ & Rect{left(), from, right(), to}, [&](int x, int y) { return at(x, y); });
}

Art Art::columns(int from, int to) const {
  return of(box_ & Rect{from, top(), to, bottom()}, [&](int x, int y) { return at(x, y); });
}

Art Art::without(Rect part) const {
  return of(box_, [&](int x, int y) { return part.holds({x, y, x + 1, y + 1}) ? 0 : at(x, y); });
}

Art Art::smeared(int extra) const {
  Art art = *this;
  for (int i = 0; i < extra; ++i) art = art | art.moved(1, 0);
  return art;
}

Art Art::operator|(const Art& other) const {
  return of(box_ | other.box_, [&](int x, int y) { return std::max(at(x, y), other.at(x, y)); });
}

Shape Art::shape(int advance) const {
  Shape glyph = shaded_shape(advance, box_);
  for (int y = top(); y < bottom(); ++y) {
    for (int x = left(); x < right(); ++x) {
      if (at(x, y) != 0) set_pixel(glyph, x, y, static_cast<std::uint8_t>(at(x, y)));
    }
  }
  return glyph;
}

double likeness(const Art& first, const Art& second) {
  const Art centred = second.centred_on(first);
  const Rect all = first.box() | centred.box();
  double best = 0;
  for (int shift = -1; shift <= 1; ++shift) {
    int shared = 0;
    int either = 0;
    for (int y = all.top; y < all.bottom; ++y) {
      for (int x = all.left - 1; x <= all.right; ++x) {
        shared += std::min(first.at(x, y), centred.at(x - shift, y));
        either += std::max(first.at(x, y), centred.at(x - shift, y));
      }
    }
    if (either != 0) best = std::max(best, 1.0 * shared / either);
  }
  return best;
}

}  // namespace tafnt::letters
