// The part of Face that draws glyphs.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "core/message.h"
#include "core/shapes.h"
#include "formats/freetype/face.h"

#include FT_OUTLINE_H

namespace tafnt::freetype {
namespace {

/// Well past what a TA glyph can be, but small enough that drawing one is cheap.
constexpr unsigned largest_bitmap = 2048;

void check(FT_Error error, std::string_view doing, std::int64_t number, Remedy remedy = {}) {
  if (error == FT_Err_Ok) return;
  throw Error(Error::Kind::damaged,
              fmt::format("FreeType cannot {}: {}", fmt::format(fmt::runtime(doing), number),
                          freetype_message(error)),
              remedy);
}

/// A grey pixel is ink from half on.
Bitmap mask_of(const FT_Bitmap& bitmap) {
  const auto width = static_cast<int>(bitmap.width);
  const auto height = static_cast<int>(bitmap.rows);
  const auto pitch = static_cast<std::size_t>(std::abs(bitmap.pitch));
  Bitmap mask(width, height);
  for (int y = 0; y < mask.height(); ++y) {
    const int stored = bitmap.pitch < 0 ? height - 1 - y : y;  // Negative: the bottom row is first.
    const std::uint8_t* const row = bitmap.buffer + stored * pitch;
    if (bitmap.pixel_mode == FT_PIXEL_MODE_MONO) {
      blit({row, width, 1, 0}, {0, 0, width, 1}, mask.bits().data(), width, 0, y);
      continue;
    }
    for (int x = 0; x < width; ++x) {
      if (row[x] >= 128) mask.set_ink(x, y);
    }
  }
  return mask;
}

/// Each stroke `extra` pixels wider, except where that would close a gap of the glyph.
Bitmap smeared(Bitmap mask, int extra) {
  for (; extra > 0 && mask; --extra) {
    Bitmap wider = copy_of(view_of(mask), {0, 0, mask.width() + 1, mask.height()});
    for (int y = 0; y < mask.height(); ++y) {
      for (int x = 0; x < mask.width(); ++x) {
        if (mask.ink(x, y) && !(x + 2 < mask.width() && mask.ink(x + 2, y)))
          wider.set_ink(x + 1, y);
      }
    }
    mask = std::move(wider);
  }
  return mask;
}

/// Moves the two dots of a diaeresis, or the strokes of a quote, at least `gap` apart.
void part_twins(FT_Outline& outline, FT_Pos gap) {
  struct Contour {
    std::span<FT_Vector> points;
    FT_BBox box;
  };
  std::vector<Contour> contours;
  for (int i = 0, first = 0; i < outline.n_contours; first = outline.contours[i++] + 1) {
    const std::span<FT_Vector> points(outline.points + first, outline.contours[i] + 1 - first);
    const auto [left, right] = std::ranges::minmax(points, {}, &FT_Vector::x);
    const auto [bottom, top] = std::ranges::minmax(points, {}, &FT_Vector::y);
    contours.push_back({points, {left.x, bottom.y, right.x, top.y}});
  }
  std::ranges::sort(contours, std::greater(), [](const Contour& each) { return each.box.yMax; });
  if (contours.size() < 2 || (contours.size() > 2 && contours[2].box.yMax > contours[0].box.yMin)) {
    return;
  }
  if (contours[0].box.xMin > contours[1].box.xMin) std::swap(contours[0], contours[1]);
  const FT_Pos now = contours[1].box.xMin - contours[0].box.xMax;
  if (now < 0 || now >= gap || contours[0].box.yMin != contours[1].box.yMin) return;
  for (FT_Vector& point : contours[0].points) point.x -= (gap - now) / 2;
  for (FT_Vector& point : contours[1].points) point.x += (gap - now) / 2;
}

/// Draws an outline at whichever quarter of a pixel keeps its stems the sharpest.
Shape sharpest_coverage(FT_Library library, FT_Outline& outline) {
  FT_BBox extent{};
  FT_Outline_Get_CBox(&outline, &extent);
  const Rect box{static_cast<int>(extent.xMin >> 6), -static_cast<int>((extent.yMax + 63) >> 6),
                 static_cast<int>((extent.xMax + 63) >> 6) + 1,
                 -static_cast<int>(extent.yMin >> 6)};
  Shape best = shaded_shape(0, box);
  if (box.empty()) return best;
  FT_Outline_Translate(&outline, -64 * box.left, 64 * box.bottom);

  std::int64_t most = 0;
  constexpr int steps = 4;
  for (int step = 0; step < steps; ++step, FT_Outline_Translate(&outline, 64 / steps, 0)) {
    Bytes grey(best.shades.size());
    FT_Bitmap target{};
    target.width = target.pitch = box.width();
    target.rows = box.height();
    target.buffer = grey.data();
    target.num_grays = 256;
    target.pixel_mode = FT_PIXEL_MODE_GRAY;
    FT_Outline_Get_Bitmap(library, &outline, &target);
    std::int64_t sharpness = 0;
    for (const int value : grey) sharpness += value * value;
    if (sharpness > most) best.shades = std::move(grey);
    most = std::max(most, sharpness);
  }
  for (int i = 0; i < std::ssize(best.shades); ++i) {
    if (best.shades[i] != 0) best.mask.set_ink(i % box.width(), i / box.width());
  }
  return best;
}

}  // namespace

Face::Reach Face::reach(const CharMap& map, const CodeSet& bytes) const {
  using Point = std::pair<FT_Pos, int>;
  Point top{std::numeric_limits<FT_Pos>::min(), 0};
  Point bottom{std::numeric_limits<FT_Pos>::max(), 0};
  for (int byte = 0; byte < code_count; ++byte) {
    const FT_UInt index = bytes[byte] ? glyph_index(map.code_of(byte)) : 0;
    if (index == 0 || FT_Load_Glyph(face_.get(), index, FT_LOAD_NO_SCALE) != FT_Err_Ok) continue;
    const FT_Glyph_Metrics& metrics = face_->glyph->metrics;
    if (metrics.height <= 0) continue;
    top = std::max(top, {metrics.horiBearingY, byte});
    bottom = std::min(bottom, {metrics.horiBearingY - metrics.height, byte});
  }
  if (top < bottom) return {};
  return {static_cast<double>(top.first - bottom.first) / face_->units_per_EM,
          CodeSet().set(top.second).set(bottom.second)};
}

/// Returns false for a glyph that is absent after all.
bool Face::load_glyph(std::int32_t code, FT_UInt index) const {
  const FT_GlyphSlotRec* const slot = face_->glyph;
  const auto load = [&](FT_Int32 flags) {
    // Light hinting puts bars on the rows and leaves the widths alone.
    flags |= pixel_em_ != 0 ? FT_LOAD_NO_HINTING
             : size_.shaded ? FT_LOAD_TARGET_LIGHT | FT_LOAD_FORCE_AUTOHINT | FT_LOAD_NO_BITMAP
                            : FT_LOAD_TARGET_MONO;
    return FT_Load_Glyph(face_.get(), index, flags);
  };
  FT_Error error = load(0);
  if (FT_IS_SCALABLE(face_)) {
    if (error == FT_Err_Ok && slot->format == FT_GLYPH_FORMAT_BITMAP &&
        slot->bitmap.pixel_mode != FT_PIXEL_MODE_MONO) {
      error = load(FT_LOAD_NO_BITMAP);  // An embedded grey or colour bitmap.
    }
  } else if (error != FT_Err_Ok) {
    // A strike of an OpenType font need not have every glyph of its charmap.
    if (FT_IS_SFNT(face_) && (error == FT_Err_Missing_Bitmap || error == FT_Err_Invalid_Argument)) {
      return false;
    }
    // FreeType calls a Windows glyph of width 0 broken. It is absent, which draws the same.
    if (load(FT_LOAD_BITMAP_METRICS_ONLY) == FT_Err_Ok && slot->bitmap.width == 0 &&
        slot->advance.x == 0) {
      return false;
    }
  }
  check(error, "load the glyph of code 0x{:X}", code, {Remedy::salvage});
  return true;
}

void Face::reshape_outline() const {
  FT_GlyphSlot slot = face_->glyph;
  const FT_Matrix narrower{std::lround(size_.stretch * 0x10000), 0, 0, 0x10000};
  const FT_Pos bolder = std::lround(size_.embolden * 64);
  FT_Outline_Transform(&slot->outline, &narrower);
  constexpr FT_Pos clear_gap = 80;
  part_twins(slot->outline, bolder + clear_gap);
  FT_Outline_EmboldenXY(&slot->outline, bolder, 0);
  slot->advance.x = FT_MulFix(slot->advance.x, narrower.xx) + bolder;
}

Shape Face::render_glyph(std::int32_t code) const {
  const FT_UInt index = glyph_index(code);
  if (index == 0 || !load_glyph(code, index)) return {};

  FT_GlyphSlot slot = face_->glyph;
  const FT_Bitmap& bitmap = slot->bitmap;  // Loading has set its size already.
  if (std::max(bitmap.width, bitmap.rows) > largest_bitmap) {
    throw Error(
        Error::Kind::refused,
        fmt::format("the glyph of code 0x{:X} is {} x {} pixels, and a TA glyph is at most {}",
                    code, bitmap.width, bitmap.rows, max_extent));
  }
  if (slot->format == FT_GLYPH_FORMAT_BITMAP && bitmap.width != 0 && bitmap.rows != 0 &&
      bitmap.pixel_mode != FT_PIXEL_MODE_MONO) {
    throw Error(Error::Kind::refused,
                "this is a grey-scale or colour bitmap font; a TA font has 1 bit a pixel");
  }
  if (size_.shaded && slot->format == FT_GLYPH_FORMAT_OUTLINE) {
    reshape_outline();
    Shape glyph = sharpest_coverage(library_.get(), slot->outline);
    glyph.advance = std::max(whole_pixels(slot->advance.x), 0);
    return glyph;
  }
  // The monochrome rasteriser runs out of room on a large glyph of many pixels.
  check(FT_Render_Glyph(slot, pixel_em_ != 0 ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO),
        "draw the glyph of code 0x{:X}", code, {Remedy::salvage});
  const int bolder = static_cast<int>(std::lround(size_.embolden));
  return {std::max(whole_pixels(slot->advance.x), 0) + bolder, slot->bitmap_left, -slot->bitmap_top,
          smeared(mask_of(bitmap), bolder)};
}

Typeface Face::render(FaceSize size, const CharMap& map, const CodeSet& bytes) {
  if (size.face != index()) check(open(size.face), "open face {}", size.face);
  // In 1 bit the hinter must see the narrowed outline, to keep its stems apart.
  const auto across =
      static_cast<FT_UInt>(std::lround(size.pixels * (size.shaded ? 1 : size.stretch)));
  check(size.strike < 0 ? FT_Set_Pixel_Sizes(face_.get(), across, size.pixels)
                        : FT_Select_Size(face_.get(), size.strike),
        "set a size of {} pixels", size.pixels);
  Typeface font;
  font.ascent = whole_pixels(face_->size->metrics.ascender);
  font.descent = whole_pixels(-face_->size->metrics.descender);
  if (font.height() <= 0) font = Typeface();
  if (size.shaded) font.tones = Tones::coverage;
  size_ = size;
  lost_.clear();
  for (int slot = 0; slot < slot_count; ++slot) {
    try {
      if (slot == placeholder_slot || bytes[slot]) {
        font.glyphs[slot] = render_glyph(map.code_of(slot));
      }
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::damaged || on_damage_ == OnDamage::refuse) throw;
      lost_.push_back(map.code_of(slot));
    }
  }
  return font;
}

}  // namespace tafnt::freetype
