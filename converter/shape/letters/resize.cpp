// Changes the size of a piece by whole rows and columns.
#include <algorithm>
#include <cmath>
#include <vector>

#include "shape/letters/art.h"

namespace tafnt::letters {
namespace {

/// The rows of a piece, or its columns.
class Lines {
 public:
  Lines(std::vector<Bytes> lines, int thickness)
      : lines_(std::move(lines)),
        length_(static_cast<int>(lines_[0].size())),
        thickness_(thickness) {}

  int count() const { return static_cast<int>(lines_.size()); }
  int at(int line, int place) const { return lines_[line][place]; }

  void resize(int wanted) {
    while (count() != wanted) {
      const bool grows = wanted > count();
      const int change = std::abs(wanted - count());
      // What is symmetrical stays so: lines go in pairs, and an odd one from the middle.
      const bool symmetrical = std::equal(lines_.begin(), lines_.end(), lines_.rbegin());
      const int line = cheapest(grows, symmetrical && change % 2 != 0);
      const int twin = count() - 1 - line;
      const bool pairs = symmetrical && change > 1 && std::abs(twin - line) > (grows ? 0 : 1);
      const auto step = grows ? &Lines::repeat : &Lines::drop;
      (this->*step)(pairs ? std::max(line, twin) : line);
      if (pairs) (this->*step)(std::min(line, twin));
    }
  }

 private:
  bool ink(int line, int place) const {
    return line >= 0 && line < count() && place >= 0 && place < length_ &&
           lines_[line][place] >= Art::solid;
  }

  /// What it does to a run of `run` like pixels to lose one, or to gain one.
  double harm(bool is_ink, int run, bool is_enclosed, bool grows) const {
    if (is_ink && run <= thickness_) return grows ? 4 : run == 1 ? 6 : 4;
    if (is_ink) return (run == thickness_ + 1 ? 1.5 : 1.0) / run;
    if (!is_enclosed) return 0.5 / run;
    return run == 1 && !grows ? 8 : 2.0 / (run * run);
  }

  int cheapest(bool grows, bool prefers_middle) const {
    std::vector<double> costs(count());
    for (int place = 0; place < length_; ++place) {
      for (int first = 0, last = 0; first < count(); first = last) {
        const bool is_ink = ink(first, place);
        while (last < count() && ink(last, place) == is_ink) ++last;
        const double cost = harm(is_ink, last - first, first > 0 && last < count(), grows);
        for (int line = first; line < last; ++line) costs[line] += cost;
      }
    }
    for (int line = 0; line < count(); ++line) {
      const double off_centre = std::abs(2 * line + 1 - count());
      costs[line] += prefers_middle && off_centre > 1 ? 1 : 0.001 * off_centre;
      // The outermost lines are a letter's extremes, and a line like its neighbour is mere length.
      if (line == 0 || line == count() - 1) costs[line] += 2;
      if (line > 0 && lines_[line] == lines_[line - 1]) costs[line] *= 0.8;
    }
    return static_cast<int>(std::ranges::min_element(costs) - costs.begin());
  }

  void repeat(int line) { lines_.insert(lines_.begin() + line, Bytes(lines_[line])); }

  /// A stroke that passed through the line is joined up again, and one that lay in it is kept.
  void drop(int line) {
    const int heir = line == 0 || (line + 1 < count() && 2 * line < count()) ? line + 1 : line - 1;
    for (int first = 0, last = 0; first < length_; first = last + 1) {
      for (last = first; ink(line, last);) ++last;
      if (last == first) continue;
      bool above = false;
      bool below = false;
      bool joined = false;
      for (int place = first - 1; place <= last; ++place) {
        above |= ink(line - 1, place);
        below |= ink(line + 1, place);
        joined |= ink(line - 1, place) &&
                  (ink(line + 1, place - 1) || ink(line + 1, place) || ink(line + 1, place + 1));
      }
      const bool is_level = last - first > 2 && !ink(line - 1, (first + last) / 2) &&
                            !ink(line + 1, (first + last) / 2);
      if (!is_level && (joined || above != below)) continue;
      for (int place = first; place < last; ++place) {
        lines_[heir][place] = std::max(lines_[heir][place], lines_[line][place]);
      }
    }
    lines_.erase(lines_.begin() + line);
  }

  std::vector<Bytes> lines_;
  int length_;
  int thickness_;
};

Art transposed(const Art& art) {
  return Art::of({art.top(), art.left(), art.bottom(), art.right()},
                 [&](int x, int y) { return art.at(y, x); });
}

Art with_rows(const Art& art, int count, int thickness) {
  if (art.empty() || art.height() == count) return art;
  std::vector<Bytes> rows(art.height(), Bytes(art.width()));
  for (int y = 0; y < art.height(); ++y) {
    for (int x = 0; x < art.width(); ++x) rows[y][x] = art.at(art.left() + x, art.top() + y);
  }
  Lines lines(std::move(rows), thickness);
  lines.resize(count);
  return Art::of({0, 0, art.width(), count}, [&](int x, int y) { return lines.at(y, x); });
}

}  // namespace

Art Art::sized(int new_width, int new_height, Pen pen) const {
  Art art = with_rows(*this, std::clamp(new_height, 1, max_extent), pen.bar);
  if (art.width() != new_width) {
    art = transposed(with_rows(transposed(art), std::clamp(new_width, 1, max_extent), pen.stem));
  }
  return art.with_left(left()).with_bottom(bottom());
}

}  // namespace tafnt::letters
