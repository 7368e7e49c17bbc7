#include "shape/ruling.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace tafnt {

int Ruling::times(int length, double factor) {
  return static_cast<int>(std::lround(length * factor));
}

Ruling::Ruling(int lines, double factor)
    : factor_(factor), low_(static_cast<int>(factor)), edges_(lines + 1) {}

void Ruling::add_stroke(int from, int to, int cost) {
  if (to - from > thickest) return;
  edges_[to].strokes[to - from] += cost;
  memory_ = std::max(memory_, to - from);
}

/// Bit n of `recent` is set if the line n before the edge was rounded up.
double Ruling::cost_at(int edge, int place, unsigned recent) const {
  constexpr int off_anchor = 150;
  const Edge& here = edges_[edge];
  const double drift = place - edge * factor_;
  double cost = drift * drift + (here.anchor ? off_anchor * std::abs(place - *here.anchor) : 0);
  for (int lines = 1; lines <= memory_; ++lines) {
    const int thickness = lines * low_ + std::popcount(recent & ((1U << lines) - 1));
    if (here.strokes[lines] != 0) {
      cost += here.strokes[lines] * std::abs(thickness - times(lines, factor_));
    }
  }
  return cost;
}

/// The cheapest path through states, each of which is an edge's distance from its rounded place and
/// the choices for the last few lines.
std::vector<int> Ruling::solve() const {
  const int count = static_cast<int>(edges_.size());
  std::vector<int> places(count);
  for (int edge = 0; edge < count; ++edge) places[edge] = times(edge, factor_);
  if (factor_ == low_) return places;

  constexpr int reach = 3;
  const int histories = 1 << memory_;
  const int states = (2 * reach + 1) * histories;
  struct Step {
    double cost = std::numeric_limits<double>::infinity();
    int before = 0;
  };
  std::vector<std::vector<Step>> steps(count, std::vector<Step>(states));
  steps[0][reach << memory_].cost = 0;
  for (int edge = 1; edge < count; ++edge) {
    for (int state = 0; state < states; ++state) {
      const double so_far = steps[edge - 1][state].cost;
      for (int up = 0; up < 2 && std::isfinite(so_far); ++up) {
        const int place = places[edge - 1] + state / histories - reach + low_ + up;
        const int recent = (state * 2 + up) % histories;
        if (std::abs(place - places[edge]) > reach) continue;
        Step& next = steps[edge][(place - places[edge] + reach) * histories + recent];
        const double cost = so_far + cost_at(edge, place, recent);
        if (cost < next.cost) next = {cost, state};
      }
    }
  }
  auto state = static_cast<int>(std::ranges::min_element(steps.back(), {}, &Step::cost) -
                                steps.back().begin());
  for (int edge = count - 1; edge > 0; state = steps[edge--][state].before) {
    places[edge] += state / histories - reach;
  }
  return places;
}

}  // namespace tafnt
