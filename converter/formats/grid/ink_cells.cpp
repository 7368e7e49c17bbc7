#include <algorithm>

#include "core/bits.h"
#include "core/message.h"
#include "formats/grid/cells.h"
#include "formats/grid/soft.h"

namespace tafnt::grid {
namespace {

/// What a cell holds.
struct Contents : Pixel {
  int box_width;  ///< Up to the last column that has paint.
};

class InkReader {
 public:
  InkReader(const Canvas& canvas, Layout layout) : canvas_(canvas), layout_(layout) {
    for (int slot = 0; slot < slot_count; ++slot) contents_[slot] = survey(slot);
  }

  void read(Font& font, OnDamage on_damage, Notices& notices) {
    if (std::ranges::none_of(contents_, [](const Contents& c) { return c.has(Kind::paper); })) {
      recover_paper(on_damage, notices);
    }
    SlotSet soft;
    SlotSet adrift;
    for (int slot = 0; slot < slot_count; ++slot) {
      const Contents& contents = contents_[slot];
      if (contents.has(Kind::unclear)) refuse_colour(slot);
      adrift[slot] = is_adrift(slot);
      if (!contents.mixed()) {
        font.glyphs[slot] = plain_glyph(slot, contents.box_width);
        continue;
      }
      const SoftCell cell = read_soft_cell(canvas_, layout_, slot, contents.box_width);
      const int width = std::max(contents.box_width, ink_of(view_of(cell.ink)).right);
      soft[slot] = cell.was_soft;
      if (width == 0) continue;
      font.glyphs[slot].assign(width, font.height,
                               copy_of(view_of(cell.ink), {0, 0, width, font.height}).bits());
    }
    if (soft.any()) {
      notices.warn(
          fmt::format("soft paint in {} became black or white, with each stroke kept in "
                      "one piece; look at the result",
                      slot_list(soft, *font.codepage)));
    }
    if (adrift.any()) {
      notices.warn(fmt::format("the box in {} does not start at the left of its cell, so the glyph "
                               "has blank columns there",
                               slot_list(adrift, *font.codepage)),
                   {}, {Remedy::fit_glyph});
    }
  }

 private:
  std::span<const Pixel> row(int slot, int y) const {
    return {canvas_.row(layout_.y(slot) + y) + layout_.x(slot),
            static_cast<std::size_t>(layout_.cell_width)};
  }

  template <typename Test>
  int width_where(int slot, const Test& test) const {
    int width = 0;
    for (int y = 0; y < layout_.cell_height; ++y) {
      int end = layout_.cell_width;
      while (end > width && !test(row(slot, y)[end - 1])) --end;
      width = end;
    }
    return width;
  }

  /// As a pasted glyph is, which GIMP puts in the middle.
  bool is_adrift(int slot) const {
    constexpr int least_gap = 3;
    if (!contents_[slot].has(Kind::paper)) return false;
    for (int y = 0; y < layout_.cell_height; ++y) {
      const auto lead = row(slot, y).first(std::min(least_gap, layout_.cell_width));
      if (std::ranges::any_of(lead, &Pixel::is_paint)) return false;
    }
    return true;
  }

  Contents survey(int slot) const {
    Pixel all{};
    for (int y = 0; y < layout_.cell_height; ++y) {
      for (const Pixel pixel : row(slot, y)) all |= pixel;
    }
    return {all, all.is_paint() ? width_where(slot, [](Pixel p) { return p.is_paint(); }) : 0};
  }

  /// A grid without any white was either drawn so, or has lost the boxes that give the widths.
  void recover_paper(OnDamage on_damage, Notices& notices) {
    const auto count = [&](Kind first, Kind second) {
      return std::ranges::count_if(
          contents_, [&](const Contents& each) { return each.has(first) && each.has(second); });
    };
    const auto inked = count(Kind::ink, Kind::ink);
    const bool holes_are_boxes = count(Kind::ink, Kind::transparent) * 2 > inked &&
                                 count(Kind::transparent, Kind::outside) > 0;
    constexpr int many = 24;
    if (holes_are_boxes) {
      for (int slot = 0; slot < slot_count; ++slot) {
        contents_[slot].box_width =
            width_where(slot, [](Pixel pixel) { return pixel.kind() != Kind::outside; });
      }
      notices.warn(
          "the grid's white has become transparent, so transparent pixels give the widths");
    } else if (count(Kind::ink, Kind::outside) + count(Kind::ink, Kind::transparent) >= many) {
      const Error loss(Error::Kind::damaged,
                       "no cell has any white: it has become transparent or blue, so the space and "
                       "the glyphs' widths are lost; undo that, or paint the boxes white",
                       {Remedy::salvage});
      if (on_damage == OnDamage::refuse) throw Error(loss);
      notices.fault(loss.what());
    }
  }

  [[noreturn]] void refuse_colour(int slot) const {
    for (int y = 0;; ++y) {
      const auto pixels = row(slot, y);
      const auto odd =
          std::ranges::find_if(pixels, [](Pixel p) { return p.kind() == Kind::unclear; });
      if (odd == pixels.end()) continue;
      throw Error(Error::Kind::damaged, Place::cell(slot),
                  fmt::format("the colour at pixel ({}, {}) is neither ink nor paper; paint it "
                              "black or white",
                              layout_.x(slot) + (odd - pixels.begin()), layout_.y(slot) + y));
    }
  }

  Glyph plain_glyph(int slot, int width) const {
    if (width == 0) return {};
    static_assert(sizeof(Pixel) == 1 && static_cast<int>(Kind::ink) == 1);
    const Bitmap ink = bitmap_of(width, layout_.cell_height, [&](BitWriter& out, int y) {
      const auto* const pixels = reinterpret_cast<const std::uint8_t*>(row(slot, y).data());
      out.put_each({pixels, pixels + width}, 1);
    });
    Glyph glyph;
    glyph.assign(width, layout_.cell_height, ink.bits());
    return glyph;
  }

  const Canvas& canvas_;
  Layout layout_;
  std::array<Contents, slot_count> contents_{};
};

}  // namespace

void read_ink_cells(const Canvas& canvas, Layout layout, Font& font, OnDamage on_damage,
                    Notices& notices) {
  InkReader(canvas, layout).read(font, on_damage, notices);
}

}  // namespace tafnt::grid
