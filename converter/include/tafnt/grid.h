// A font as a picture to edit. docs/grid.md specifies the layout; users store it.
#pragma once

#include <cstdint>
#include <optional>

#include "tafnt/error.h"
#include "tafnt/fnt.h"
#include "tafnt/font.h"
#include "tafnt/picture.h"

namespace tafnt {

/// The palette indices of a grid. Only paper and ink belong to the font.
namespace tone {
inline constexpr std::uint8_t paper = 0;
inline constexpr std::uint8_t ink = 1;
inline constexpr std::uint8_t cell = 2;   ///< Spare columns, and labels.
inline constexpr std::uint8_t frame = 3;  ///< Gutters and margins.
}  // namespace tone

struct GridLayout {
  static constexpr int columns = 16;
  static constexpr int rows = 17;  ///< The last holds only the placeholder.
  static constexpr int left = 17;  ///< Odd, so that no scaled grid has the size of another grid.
  static constexpr int top = 12;
  static constexpr int gutter = 2;

  int cell_width = 0;
  int cell_height = 0;

  /// With spare columns beside the widest glyph.
  static GridLayout of(const Font& font);
  /// The layout that has this size in pixels, if any does.
  static std::optional<GridLayout> of_size(int width, int height);

  constexpr int pitch_x() const { return cell_width + gutter; }
  constexpr int pitch_y() const { return cell_height + gutter; }
  constexpr int width() const { return left + columns * pitch_x(); }
  constexpr int height() const { return top + rows * pitch_y(); }
  /// The top left pixel of a slot's cell.
  constexpr int x(int slot) const { return left + slot % columns * pitch_x(); }
  constexpr int y(int slot) const { return top + slot / columns * pitch_y(); }

  bool operator==(const GridLayout&) const = default;
};

/// No grid is wider or taller.
inline constexpr int max_grid_side = GridLayout{max_extent, max_extent}.height();

struct Grid {
  Font font;  ///< May have no glyphs yet.
  GridLayout layout;
};

/// The cell lines and labels alone, in tone::cell and tone::frame.
Picture draw_backdrop(GridLayout layout);

/// The font and the header strip over the backdrop. Throws Error if a glyph is wider than a cell.
Picture draw_grid(const Font& font, int cell_width);

/// Throws Error, naming the cell where there is one. OnDamage::salvage accepts a damaged header
/// strip, and guesses what it held.
Grid read_grid(ColorView pixels, Notices& notices, OnDamage on_damage = OnDamage::refuse);

}  // namespace tafnt
