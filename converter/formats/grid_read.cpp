#include <algorithm>
#include <bit>
#include <cstdlib>

#include "formats/grid_strip.h"
#include "model/message.h"
#include "tafnt/grid.h"
#include "tafnt/metrics.h"

namespace tafnt {
namespace {

// What a pixel is read as, besides tone::paper, tone::ink, and tone::cell for either backdrop
// colour.
constexpr std::uint8_t transparent = 4;
constexpr std::uint8_t unclear = 5;

bool is_paint(std::uint8_t each) { return each != tone::cell && each != transparent; }

int chroma_of(Color c) { return std::max({c.r, c.g, c.b}) - std::min({c.r, c.g, c.b}); }

/// Half-erased paint is gone, because one stroke of GIMP's eraser can leave that.
std::uint8_t classify(Color c, bool grey_backdrop) {
  if (c.a <= 128) return transparent;
  const int luma = (77 * c.r + 150 * c.g + 29 * c.b + 128) >> 8;
  const int chroma = chroma_of(c);
  const bool dark = luma < 128;

  // Thin black or white paint over the backdrop keeps its hue: green a third of the way to blue.
  const int green = c.g - c.r;
  const bool backdrop_hue = c.b - c.r == chroma && green * 5 >= chroma && green * 2 <= chroma;
  if (backdrop_hue && chroma > (dark ? 40 : 24) && chroma <= 128) return tone::cell;
  if (chroma > 40) return dark ? tone::ink : unclear;
  if (grey_backdrop && (std::abs(luma - 128) <= 3 || std::abs(luma - 159) <= 3)) return tone::cell;
  return dark ? tone::ink : tone::paper;
}

Picture classify(ColorView view) {
  // A grid has few colours, so a small cache spares nearly all the arithmetic.
  std::array<std::uint32_t, 256> keys{};
  std::array<std::uint8_t, 256> values{};
  values.fill(transparent);

  Picture tones(view.width, view.height, {});
  const bool grey_backdrop = view.pixels[0].a > 128 && chroma_of(view.pixels[0]) <= 40;
  std::uint8_t* out = tones.row(0);
  for (const Color color : std::span(view.pixels, tones.pixels().size())) {
    const auto key = std::bit_cast<std::uint32_t>(color);
    const std::uint32_t entry = key * 0x9E3779B1U >> 24;
    if (keys[entry] != key) {
      keys[entry] = key;
      values[entry] = classify(color, grey_backdrop);
    }
    *out++ = values[entry];
  }
  return tones;
}

struct Point {
  int x;
  int y;
};

/// The first paint that is in neither a cell nor the strip.
std::optional<Point> find_spill(const Picture& tones, GridLayout layout) {
  for (int y = 0; y < tones.height(); ++y) {
    const std::uint8_t* const row = tones.row(y);
    const int down = y - GridLayout::top;
    const bool in_cells = down >= 0 && down % layout.pitch_y() < layout.cell_height;
    int slot = in_cells ? down / layout.pitch_y() * GridLayout::columns : slot_count;
    const bool in_strip = y >= strip::y && y < strip::y + strip::height;
    for (int x = 0; x < tones.width(); ++x) {
      if (in_strip && x == strip::x) x += strip::width;
      if (slot < slot_count && x == layout.x(slot)) {
        x += layout.cell_width;
        ++slot;
      }
      if (is_paint(row[x])) return Point{x, y};
    }
  }
  return std::nullopt;
}

[[noreturn]] void refuse_spill(Point at, GridLayout layout) {
  const int column = std::max(at.x - GridLayout::left, 0) / layout.pitch_x();
  const int row = std::max(at.y - GridLayout::top, 0) / layout.pitch_y();
  const int slot = row * GridLayout::columns + column;
  const bool in_gutter = at.x >= GridLayout::left - GridLayout::gutter &&
                         at.y >= GridLayout::top - GridLayout::gutter && slot < slot_count;
  throw Error(
      Error::Kind::damaged, in_gutter ? Place::cell(slot) : Place{},
      fmt::format("there is paint in the {} at pixel ({}, {}); {}",
                  in_gutter ? "gutter beside this cell" : "margin or gutters, first", at.x, at.y,
                  in_gutter
                      ? "erase it, or make the cells larger"
                      : "erase it, or undo the fill or the change of colours that spread it"));
}

[[noreturn]] void refuse_picture(const Picture& tones) {
  const auto backdrop = static_cast<std::size_t>(std::ranges::count(tones.pixels(), tone::cell));
  if (backdrop * 10 < tones.pixels().size()) {
    throw Error(Error::Kind::wrong_format,
                "this picture is not a font grid; start from a font that was opened in GIMP or "
                "converted to .png");
  }
  throw Error(Error::Kind::damaged,
              fmt::format("no font grid fits these {} x {} pixels: the picture was cropped or "
                          "scaled, or is not a grid; undo the change",
                          tones.width(), tones.height()));
}

Glyph read_cell(const Picture& tones, GridLayout layout, int slot) {
  const auto row = [&](int y) { return tones.row(layout.y(slot) + y) + layout.x(slot); };
  int width = 0;
  for (int y = 0; y < layout.cell_height; ++y) {
    int end = layout.cell_width;
    while (end > width && !is_paint(row(y)[end - 1])) --end;
    width = end;
  }
  if (width == 0) return {};

  Glyph glyph(width, layout.cell_height);
  std::uint8_t* out = glyph.bits().data();
  unsigned pending = 1;  // The bits so far, behind a marker that tells when they are eight.
  for (int y = 0; y < layout.cell_height; ++y) {
    const std::span<const std::uint8_t> pixels(row(y), width);
    for (const std::uint8_t& pixel : pixels) {
      if (pixel == unclear) {
        throw Error(Error::Kind::damaged, Place::cell(slot),
                    fmt::format("the colour at pixel ({}, {}) is neither ink nor paper; paint it "
                                "black or white",
                                layout.x(slot) + (&pixel - pixels.data()), layout.y(slot) + y));
      }
      pending = pending << 1 | (pixel == tone::ink);
      if (pending < 0x100) continue;
      *out++ = static_cast<std::uint8_t>(pending);
      pending = 1;
    }
  }
  if (pending != 1) *out = static_cast<std::uint8_t>(pending << (std::countl_zero(pending) - 23));
  return glyph;
}

void read_cells(const Picture& tones, Grid& grid) {
  for (int slot = 0; slot < slot_count; ++slot) {
    grid.font.glyphs[slot] = read_cell(tones, grid.layout, slot);
  }
  grid.font.first_code = grid.font.table_start();
}

/// Without the strip, the picture's size still gives the layout.
Grid read_without_strip(const Picture& tones, Notices& notices, OnDamage on_damage) {
  const auto layout = GridLayout::of_size(tones.width(), tones.height());
  if (!layout || find_spill(tones, *layout)) refuse_picture(tones);

  Grid grid;
  grid.layout = *layout;
  grid.font.height = layout->cell_height;
  read_cells(tones, grid);
  if (grid.font.codes().none()) {
    throw Error(Error::Kind::damaged,
                "the font is empty: no glyphs and no header strip can be seen; show the Glyphs "
                "layer, at full opacity");
  }
  if (on_damage == OnDamage::refuse) {
    throw Error(Error::Kind::damaged,
                "the header strip in the top left corner is damaged, but the glyphs are intact; "
                "Font Settings in GIMP draws a new strip, and \"tafnt convert --salvage "
                "--y-offset N\" does without one");
  }
  const Frame frame = frame_of(grid.font);
  grid.font.y_offset = std::clamp(frame.baseline - frame.cap_height, 0, max_y_offset);
  notices.fault(
      "the header strip is damaged, so the y offset, first code and code page "
      "that it held are lost");
  return grid;
}

}  // namespace

Grid read_grid(ColorView pixels, Notices& notices, OnDamage on_damage) {
  const Picture tones = classify(pixels);
  std::optional<Grid> grid = strip::read(tones);
  if (!grid) return read_without_strip(tones, notices, on_damage);

  const GridLayout layout = grid->layout;
  if (layout.width() != tones.width() || layout.height() != tones.height()) {
    throw Error(Error::Kind::damaged,
                fmt::format("the grid was cropped or resized: it is {} x {} pixels and must be {} "
                            "x {}; undo the change, or set the canvas back to that size",
                            tones.width(), tones.height(), layout.width(), layout.height()));
  }
  // The version byte starts with a 0, so that pixel was paper.
  if (tones.row(strip::y)[strip::x] != tone::paper && on_damage == OnDamage::refuse) {
    throw Error(Error::Kind::damaged,
                "the grid's white has become transparent or blue, so the glyphs' widths are lost; "
                "undo that, or give --salvage to keep the ink");
  }
  if (const auto spill = find_spill(tones, layout)) refuse_spill(*spill, layout);
  read_cells(tones, *grid);
  return std::move(*grid);
}

}  // namespace tafnt
