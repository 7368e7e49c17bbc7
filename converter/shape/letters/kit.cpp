#include "shape/letters/kit.h"

#include <algorithm>
#include <cstdlib>

namespace tafnt::letters {
namespace {

/// The first run of ink at or after `from`, along a row or down a column.
std::pair<int, int> run_of(int from, int end, const std::function<bool(int)>& ink) {
  while (from < end && !ink(from)) ++from;
  int to = from;
  while (to < end && ink(to)) ++to;
  return {from, to};
}

}  // namespace

Kit::Kit(Source source, bool capital, bool shaded, int pitch, int room)
    : is_capital(capital),
      is_shaded(shaded),
      is_monospaced(pitch != 0),
      source_(std::move(source)) {
  const Art model = either('H', 'n');
  const Art round = either('O', 'o');
  height = std::max(-first_of(is_capital ? U"H" : U"xzvn").top(), 1);
  top = -height;
  ascender = std::min(first_of(is_capital ? U"H" : U"bdhl").top(), top);
  descent = std::clamp(first_of(U"pqy").bottom(), 0, std::max(room, 0));

  const Art& bars = is_capital ? model : round;
  const auto [from, to] = run_of(bars.top() + (is_capital ? std::min(height / 4, 2) : 0), 0,
                                 [&](int y) { return bars.at(bars.width() / 2, y) > 200; });
  pen.bar = std::clamp(to - from, 1, std::max(height / 4, 1));
  middle = is_capital ? std::min(from, -pen.bar) : -(height + pen.bar + 1) / 2;
  measure_stems(model);
  roundness_ = std::clamp(round.rows(round.top(), round.top() + 1).left(), is_shaded ? 1 : 0, 3);

  const int broad = std::max({own('M').width(), own('W').width(), own('m').width(), width});
  widest = is_monospaced ? std::max(broad, std::min(pitch - 1, 3 * pen.stem + 2)) : max_extent;
}

/// The foot of H or n has all that a stem needs: its weight, its serif and its distance.
void Kit::measure_stems(const Art& model) {
  const int plain = -std::min(std::max(height / 3, 2), std::max(-middle - pen.bar, 1));
  const auto in_row = [&](int x) { return model.ink(x, plain); };
  const auto [left, left_end] = run_of(0, model.width(), in_row);
  const int right = run_of(left_end, model.width(), in_row).first;
  pen.stem = std::max(left_end - left, 1);
  if (is_shaded) {
    int sum = 0;
    for (int x = 0; x < model.width(); ++x) sum += model.at(x, plain);
    pen.stem = std::max((sum / 2 + 100) / 255, 1);
    fringe = std::clamp(sum / 2 - 255 * pen.stem, 0, Art::solid - 10);
  }
  if (right >= model.width() ||
      (is_shaded && model.rows(-1, 0).width() <= model.rows(plain, plain + 1).width() + 1)) {
    // Shaded stems are drawn afresh, as are those of a tiny font that have run together.
    if (!is_shaded) pen.stem = std::max((model.width() + 2) / 3, 1);
    width = std::max(model.width() - (fringe > Art::solid / 2),
                     2 * pen.stem + 1 + (is_shaded && pen.stem == 1));
    span = width - pen.stem;
    stems_ = upright(0, top, 0) | upright(span, top, 0);
    return;
  }
  span = right - left;
  const bool has_serif = left > 0 && model.ink(left - 1, -1);
  // A tail on the right foot of n is no serif.
  const Art foot = model.rows(plain, has_serif ? 0 : plain + 1);
  const Art stems = Art::of({0, top, model.width(), 0}, [&](int x, int y) {
    return foot.at(x, std::clamp(std::max(y, top - 1 - y), plain, foot.bottom() - 1));
  });
  serif = left - stems.left();
  stems_ = stems.with_left(0);
  width = stems_.width();
}

Art Kit::own(char32_t character) const { return source_(character).with_left(0); }

Art Kit::first_of(std::u32string_view characters) const {
  for (const char32_t character : characters) {
    if (Art art = own(character); !art.empty()) return art;
  }
  return {};
}

Art Kit::ring(Rect box) const {
  const int radius =
      std::min({std::max(roundness_, 1), (box.width() - pen.stem) / 3 + (box.width() < 5),
                std::max((box.height() - 1) / 3, 1)});
  return Art::of(box, [&](int x, int y) {
    const int across = std::min(x - box.left, box.right - 1 - x);
    const int down = std::min(y - box.top, box.bottom - 1 - y);
    const int inset = std::max(radius - down, 0);
    return across >= inset && (down < pen.bar || across < inset + pen.stem) ? 255 : 0;
  });
}

Art Kit::bowl(Rect box) const {
  const int middle_x = box.left + box.width() / 2;
  return ring(box).columns(middle_x, box.right) | bar(box.left, middle_x, box.top) |
         bar(box.left, middle_x, box.bottom - pen.bar);
}

Art Kit::stem(int x) const {
  const int end = serif + (span + pen.stem + 1) / 2;
  return stems_.columns(0, std::min(end, 2 * serif + pen.stem + 1)).moved(x - serif, 0);
}

Art Kit::line(int x0, int y0, int x1, int y1) const {
  const int steps = std::max({std::abs(x1 - x0), std::abs(y1 - y0), 1});
  // Halves round toward the nearer end, so that a line is the same from both.
  const auto along = [&](int from, int to, int step) {
    const int half = 2 * step < steps ? steps - 1 : steps;
    const int distance = (2 * std::abs(to - from) * step + half) / (2 * steps);
    return from + (to < from ? -distance : distance);
  };
  const Rect box{std::min(x0, x1), std::min(y0, y1), std::max(x0, x1) + pen.stem,
                 std::max(y0, y1) + pen.bar};
  Bitmap ink(box.width(), box.height());
  for (int step = 0; step <= steps; ++step) {
    for (int i = 0; i < pen.stem * pen.bar; ++i) {
      ink.set_ink(along(x0, x1, step) - box.left + i % pen.stem,
                  along(y0, y1, step) - box.top + i / pen.stem);
    }
  }
  return Art(Shape{0, box.left, box.top, std::move(ink)});
}

Art Kit::draw(std::string_view points, Rect box) const {
  const auto place = [](char digit, int from, int room) {
    const int eighths = digit - '0';
    return from + (eighths * std::max(room, 0) + (eighths < 4 ? 4 : 3)) / 8;
  };
  Art art;
  int x = 0;
  int y = 0;
  bool is_down = false;
  for (std::size_t at = 0; at + 1 < points.size(); at += 3) {
    const int next_x = place(points[at], box.left, box.width() - pen.stem);
    const int next_y = place(points[at + 1], box.top, box.height() - pen.bar);
    if (is_down) art = art | line(x, y, next_x, next_y);
    x = next_x;
    y = next_y;
    is_down = points.substr(at + 2, 1) != ",";
    at += !is_down;
  }
  return art;
}

}  // namespace tafnt::letters
