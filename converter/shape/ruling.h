// Decides how often each column of a glyph, or each row, is repeated when it is enlarged.
#pragma once

#include <array>
#include <optional>
#include <vector>

namespace tafnt {

/// Each line is repeated by the factor rounded down or up. An edge is the place between two lines.
class Ruling {
 public:
  /// What it costs for a stroke to be a pixel off: a stem or a bar, and a step of a curve.
  static constexpr int firm = 400;
  static constexpr int slight = 6;

  /// Halves round away from 0.
  static int times(int length, double factor);

  Ruling(int lines, double factor);

  /// With a whole factor there is nothing to decide.
  bool has_choices() const { return factor_ != low_; }

  /// The lines between two edges should come to times() their count.
  void add_stroke(int from, int to, int cost);

  /// An edge should come to lie at `place`.
  void add_anchor(int edge, int place) { edges_[edge].anchor = place; }

  /// The place of each edge, from 0.
  std::vector<int> solve() const;

 private:
  /// In a thicker stroke, one pixel more or less does not show.
  static constexpr int thickest = 5;

  struct Edge {
    std::array<int, thickest + 1> strokes{};  ///< The costs of those that end here, by thickness.
    std::optional<int> anchor;
  };

  double place_cost(int edge, int place) const;
  int stroke_cost(int edge, unsigned recent) const;

  double factor_;
  int low_;
  std::array<int, thickest + 1> due_{};  ///< times() each thickness.
  int memory_ = 1;                       ///< The thickest stroke that there is.
  std::vector<Edge> edges_;
};

}  // namespace tafnt
