// Where things are in a grid, and in which colours.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "tafnt/grid.h"

namespace tafnt::grid {

/// The palette indexes of a grid.
namespace tone {
inline constexpr std::uint8_t paper = 0;
inline constexpr std::uint8_t ink = 1;
inline constexpr std::uint8_t cell = 2;   ///< Spare columns.
inline constexpr std::uint8_t frame = 3;  ///< Gutters and margins.
inline constexpr std::uint8_t hint = 4;   ///< The baseline, and the character of an empty cell.
inline constexpr std::uint8_t clear = 5;  ///< A menu font's paper.
}  // namespace tone

/// By tone. The blues are far from both black and white, also once they are made grey. A hint's is
/// as light as the frame's but stronger, so that in an indexed image no soft paint becomes it.
inline constexpr std::array<Color, 5> colors{
    {{255, 255, 255}, {0, 0, 0}, {130, 160, 215}, {96, 128, 192}, {92, 127, 208}}};

/// The letters of a menu font are light and their outlines dark, and its palette has white.
inline constexpr Color clear_color{56, 96, 104};

/// The colour for an index of the game's palette. Where that has a colour twice, the later index is
/// off by a trace, so that it can be told apart.
Color color_of_shade(std::uint8_t shade);

struct Layout {
  static constexpr int columns = 16;
  static constexpr int rows = 17;  ///< The last holds only the placeholder.
  static constexpr int left = 17;  ///< Odd, so that no scaled grid has the size of another grid.
  static constexpr int top = 12;
  static constexpr int gutter = 2;
  static constexpr int band_pitch = 9;

  int cell_width = 0;
  int cell_height = 0;
  int footer_size = 0;  ///< Bytes below the cells, which only a menu font may have.

  static Layout of(const Typeface& face, int cell_width);
  /// The layout that has this size in pixels, if any does.
  static std::optional<Layout> of_size(int width, int height);

  constexpr int pitch_x() const { return cell_width + gutter; }
  constexpr int pitch_y() const { return cell_height + gutter; }
  constexpr int width() const { return left + columns * pitch_x(); }
  constexpr int footer_top() const { return top + rows * pitch_y(); }
  /// The footer has a byte in each column, in bands that are a row apart.
  constexpr int band_width() const { return width() - 2; }
  constexpr int height() const {
    return footer_top() + (footer_size + band_width() - 1) / band_width() * band_pitch;
  }
  /// The top left pixel of a slot's cell.
  constexpr int x(int slot) const { return left + slot % columns * pitch_x(); }
  constexpr int y(int slot) const { return top + slot / columns * pitch_y(); }
};

/// No picture that we read is wider or taller.
inline constexpr int max_side = Layout{max_extent, max_extent}.height();

/// The cells, labels and hints, without the glyphs and the strip.
Picture draw_backdrop(const Typeface& face, Layout layout);

}  // namespace tafnt::grid
