#include "shape/letters/art.h"

#include <algorithm>

namespace tafnt::letters {

Art::Art(const Shape& glyph) {
  const Rect box = box_of(glyph);
  std::uint8_t* const out = allocate(box);
  for_each_pixel(glyph, [=](int x, int y, std::uint8_t shade) {
    out[(y - box.top) * box.width() + x - box.left] = shade;
  });
  trim();
}

Art::Art(Rect box) : Art(of(box, [](int, int) { return 255; })) {}

Art::Art(std::string_view rows) {
  const int columns = static_cast<int>(std::min(rows.find(' '), rows.size()));
  *this = of({0, 0, columns, static_cast<int>(rows.size() + 1) / (columns + 1)},
             [&](int x, int y) { return rows[y * (columns + 1) + x] == '#' ? 255 : 0; });
}

std::uint8_t* Art::allocate(Rect box) {
  storage_ = std::make_shared<std::uint8_t[]>(static_cast<std::size_t>(box.width()) * box.height());
  box_ = box;
  first_ = storage_.get();
  stride_ = box.width();
  return storage_.get();
}

/// A fringe that is too faint to get an outline does not count.
void Art::trim() {
  constexpr int faint = 76;
  const auto is_blank = [&](int x, int y, int count, int step) {
    const std::uint8_t* const line = pixel(x, y);
    int i = 0;
    while (i < count && line[std::ptrdiff_t{i} * step] < faint) ++i;
    return i == count;
  };
  Rect ink = box_;
  while (!ink.empty() && is_blank(ink.left, ink.top, ink.width(), 1)) ++ink.top;
  if (ink.empty()) {
    *this = {};
    return;
  }
  while (is_blank(ink.left, ink.bottom - 1, ink.width(), 1)) --ink.bottom;
  while (is_blank(ink.left, ink.top, ink.height(), stride_)) ++ink.left;
  while (is_blank(ink.right - 1, ink.top, ink.height(), stride_)) --ink.right;
  first_ = pixel(ink.left, ink.top);
  box_ = ink;
}

Art Art::part(Rect box) const {
  if (box.holds(box_)) return *this;
  box = box & box_;
  if (box.empty()) return {};
  Art art = *this;
  art.first_ = pixel(box.left, box.top);
  art.box_ = box;
  art.trim();
  return art;
}

Art Art::moved(int x, int y) const {
  Art art = *this;
  if (!empty()) art.box_ = box_.moved(x, y);
  return art;
}

Art Art::mirrored() const {
  return of(box_, [&](int x, int y) { return *pixel(left() + right() - 1 - x, y); });
}

Art Art::flipped() const {
  return of(box_, [&](int x, int y) { return *pixel(x, top() + bottom() - 1 - y); });
}

Art Art::rows(int from, int to) const { return part({left(), from, right(), to}); }

Art Art::columns(int from, int to) const { return part({from, top(), to, bottom()}); }

Art Art::without(Rect hole) const {
  return of(box_, [&](int x, int y) { return hole.holds(x, y) ? 0 : *pixel(x, y); });
}

Art Art::smeared(int extra) const {
  Art art = *this;
  for (int i = 0; i < extra; ++i) art = art | art.moved(1, 0);
  return art;
}

Art Art::operator|(const Art& other) const {
  if (empty() || other.empty()) return empty() ? other : *this;
  Art both;
  const Rect all = box_ | other.box_;
  std::uint8_t* const out = both.allocate(all);
  for (const Art* piece : {this, &other}) {
    const Rect place = piece->box_.moved(-all.left, -all.top);
    for (int y = place.top; y < place.bottom; ++y) {
      std::uint8_t* to = &out[y * all.width() + place.left];
      for (const std::uint8_t cover : piece->row(all.top + y)) {
        *to = std::max(*to, cover);
        ++to;
      }
    }
  }
  return both;
}

bool Art::operator==(const Art& other) const {
  bool same = box_ == other.box_;
  for (int y = top(); same && y < bottom(); ++y) same = std::ranges::equal(row(y), other.row(y));
  return same;
}

Shape Art::shape(int advance) const {
  return drawn_shape(advance, box_, [&](Sketch sketch) {
    for (int y = top(); y < bottom(); ++y) {
      const Sketch::Row out = sketch.row(left(), y);
      const ByteView covers = row(y);
      for (int i = 0; i < std::ssize(covers); ++i) {
        if (covers[i] != 0) out.set(i, covers[i]);
      }
    }
  });
}

Shape Art::solid_shape(int advance) const {
  return {advance, left(), top(), bitmap_of(width(), height(), [&](BitWriter& out, int y) {
            for (const std::uint8_t cover : row(top() + y)) out.put_bit(cover >= solid);
          })};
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
