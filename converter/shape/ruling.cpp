#include "shape/ruling.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace tafnt {

int Ruling::times(int length, double factor) {
  return static_cast<int>(std::lround(length * factor));
}

Ruling::Ruling(int lines, double factor)
    : factor_(factor), low_(static_cast<int>(factor)), edges_(lines + 1) {
  for (int thickness = 0; thickness <= thickest; ++thickness) {
    due_[thickness] = times(thickness, factor);
  }
}

void Ruling::add_stroke(int from, int to, int cost) {
  if (to - from > thickest) return;
  edges_[to].strokes[to - from] += cost;
  memory_ = std::max(memory_, to - from);
}

double Ruling::place_cost(int edge, int place) const {
  constexpr int off_anchor = 150;
  const std::optional<int>& anchor = edges_[edge].anchor;
  const double drift = place - edge * factor_;
  return drift * drift + (anchor ? off_anchor * std::abs(place - *anchor) : 0);
}

/// Bit n of `recent` is set if the line n before the edge was rounded up.
int Ruling::stroke_cost(int edge, unsigned recent) const {
  int cost = 0;
  int thickness = 0;
  for (int lines = 1; lines <= memory_; ++lines, recent >>= 1) {
    thickness += low_ + static_cast<int>(recent & 1);
    cost += edges_[edge].strokes[lines] * std::abs(thickness - due_[lines]);
  }
  return cost;
}

/// The cheapest path through states, each of which is an edge's distance from its rounded place and
/// the choices for the last few lines.
std::vector<int> Ruling::solve() const {
  const int count = static_cast<int>(edges_.size());
  std::vector<int> places(count);
  for (int edge = 0; edge < count; ++edge) places[edge] = times(edge, factor_);
  if (!has_choices()) return places;

  constexpr int reach = 3;
  const int histories = 1 << memory_;
  const int states = (2 * reach + 1) * histories;
  struct Step {
    double cost = std::numeric_limits<double>::infinity();
    int before = 0;
  };
  std::vector<Step> all(static_cast<std::size_t>(count) * states);
  const auto steps = [&](int edge) { return std::span(all).subspan(edge * states, states); };
  steps(0)[reach << memory_].cost = 0;
  for (int edge = 1; edge < count; ++edge) {
    std::array<int, 1 << thickest> stroke_costs{};
    for (int recent = 0; recent < histories; ++recent) {
      stroke_costs[recent] = stroke_cost(edge, recent);
    }
    for (int state = 0; state < states; ++state) {
      const double so_far = steps(edge - 1)[state].cost;
      for (int up = 0; up < 2 && std::isfinite(so_far); ++up) {
        const int place = places[edge - 1] + (state >> memory_) - reach + low_ + up;
        const int recent = (state * 2 + up) & (histories - 1);
        if (std::abs(place - places[edge]) > reach) continue;
        Step& next = steps(edge)[(place - places[edge] + reach) * histories + recent];
        const double cost = so_far + place_cost(edge, place) + stroke_costs[recent];
        if (cost < next.cost) next = {cost, state};
      }
    }
  }
  const std::span<Step> last = steps(count - 1);
  auto state = static_cast<int>(std::ranges::min_element(last, {}, &Step::cost) - last.begin());
  for (int edge = count - 1; edge > 0; state = steps(edge--)[state].before) {
    places[edge] += (state >> memory_) - reach;
  }
  return places;
}

}  // namespace tafnt
