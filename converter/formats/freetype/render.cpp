// The part of Face that draws glyphs.
#include <algorithm>
#include <cmath>
#include <limits>

#include "core/message.h"
#include "core/shapes.h"
#include "formats/freetype/face.h"
#include "formats/freetype/raster.h"

namespace tafnt::freetype {
namespace {

/// Well past what a TA glyph can be, but small enough that drawing one is cheap.
constexpr FT_Pos largest_bitmap = 2048;

void check(FT_Error error, std::string_view doing, std::int64_t number, Remedy remedy = {}) {
  if (error == FT_Err_Ok) return;
  throw Error(Error::Kind::damaged,
              fmt::format("FreeType cannot {}: {}", fmt::format(fmt::runtime(doing), number),
                          freetype_message(error)),
              remedy);
}

void require_drawable(std::int32_t code, FT_Pos width, FT_Pos height) {
  if (std::max(width, height) <= largest_bitmap) return;
  throw Error(
      Error::Kind::refused,
      fmt::format("the glyph of code 0x{:X} is {} x {} pixels, and a TA glyph is at most {}", code,
                  width, height, max_extent));
}

}  // namespace

Face::Reach Face::reach(const CharMap& map, const CodeSet& bytes) const {
  using Point = std::pair<FT_Pos, int>;
  Point top{std::numeric_limits<FT_Pos>::min(), 0};
  Point bottom{std::numeric_limits<FT_Pos>::max(), 0};
  Point widest{0, 0};
  for (int byte = 0; byte < code_count; ++byte) {
    const FT_UInt index = bytes[byte] ? glyph_index(map.code_of(byte)) : 0;
    if (index == 0 || FT_Load_Glyph(face_.get(), index, FT_LOAD_NO_SCALE) != FT_Err_Ok) continue;
    const FT_Glyph_Metrics& metrics = face_->glyph->metrics;
    if (metrics.height <= 0) continue;
    top = std::max(top, {metrics.horiBearingY, byte});
    widest = std::max(widest, {metrics.horiAdvance, byte});
    bottom = std::min(bottom, {metrics.horiBearingY - metrics.height, byte});
  }
  if (top < bottom) return {};
  const auto ems = [&](Point point) {
    return static_cast<double>(point.first) / face_->units_per_EM;
  };
  return {ems(top), -ems(bottom), ems(widest),
          CodeSet().set(top.second).set(bottom.second).set(widest.second)};
}

/// Returns false for a glyph that is absent after all.
bool Face::load_glyph(std::int32_t code, FT_UInt index) const {
  const FT_GlyphSlotRec* const slot = face_->glyph;
  const auto load = [&](FT_Int32 flags) {
    // Light hinting puts bars on the rows and leaves the widths alone.
    flags |= size_.multiple != 0 ? FT_LOAD_NO_SCALE
             : pixel_em_ != 0    ? FT_LOAD_NO_HINTING
             : size_.shaded      ? FT_LOAD_TARGET_LIGHT | FT_LOAD_FORCE_AUTOHINT | FT_LOAD_NO_BITMAP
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
  if (index == 0) return {};
  Shape glyph = render_layer(code, {index});
  const std::vector<Layer> layers = layers_of(index);
  if (!layers.empty()) glyph = {glyph.advance};
  for (const Layer& layer : layers) {
    const Shape part = render_layer(code, layer);
    const Rect both = box_of(glyph) | box_of(part);
    require_drawable(code, both.width(), both.height());
    glyph = overlaid(glyph, part);
  }
  return glyph;
}

Shape Face::render_layer(std::int32_t code, const Layer& layer) const {
  if (!load_glyph(code, layer.index)) return {};
  FT_GlyphSlot slot = face_->glyph;
  const FT_Bitmap& bitmap = slot->bitmap;
  const bool is_outline = slot->format == FT_GLYPH_FORMAT_OUTLINE;
  const bool is_traced = pixel_em_ != 0 || size_.multiple != 0;
  if (is_outline && FT_HAS_COLOR(face_)) {
    const FT_Size_Metrics& scale = face_->size->metrics;
    FT_Outline_Transform(&slot->outline, &layer.matrix);
    FT_Outline_Translate(&slot->outline,
                         FT_MulFix(layer.offset.x, is_traced ? 0x10000 : scale.x_scale),
                         FT_MulFix(layer.offset.y, is_traced ? 0x10000 : scale.y_scale));
  }
  if (size_.multiple != 0) snap_to_grid(*slot, grid_, size_.multiple);

  FT_BBox box{0, 0, 64 * static_cast<FT_Pos>(bitmap.width), 64 * static_cast<FT_Pos>(bitmap.rows)};
  if (is_outline) FT_Outline_Get_CBox(&slot->outline, &box);
  require_drawable(code, (box.xMax - box.xMin) / 64, (box.yMax - box.yMin) / 64);
  if (slot->format == FT_GLYPH_FORMAT_BITMAP && bitmap.width != 0 && bitmap.rows != 0 &&
      bitmap.pixel_mode != FT_PIXEL_MODE_MONO) {
    throw Error(Error::Kind::refused,
                "this is a grey-scale or colour bitmap font; a TA font has 1 bit a pixel");
  }
  if (size_.shaded && is_outline) {
    reshape_outline();
    Shape glyph = sharpest_coverage(library_.get(), slot->outline);
    glyph.advance = std::max(whole_pixels(slot->advance.x), 0);
    return glyph;
  }
  // The monochrome rasteriser runs out of room on a large glyph of many pixels.
  check(FT_Render_Glyph(slot, is_traced ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO),
        "draw the glyph of code 0x{:X}", code, {Remedy::salvage});
  const int bolder = static_cast<int>(std::lround(size_.embolden));
  Shape glyph{std::max(whole_pixels(slot->advance.x), 0) + bolder, slot->bitmap_left,
              -slot->bitmap_top, mask_of(bitmap)};
  if (is_outline) restore_lost_pieces(glyph, slot->outline);
  glyph.mask = smeared(std::move(glyph.mask), bolder);
  return glyph;
}

Typeface Face::render(FaceSize size, const CharMap& map, const CodeSet& bytes,
                      std::span<const Shape> drawn) {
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
  if (size.multiple != 0) {
    font.ascent = size.multiple * grid_steps(face_->ascender, grid_.side);
    font.descent = size.multiple * grid_steps(-face_->descender, grid_.side);
    font.origin.on_grid = true;
  }
  if (font.height() <= 0) font = Typeface();
  if (size.shaded) font.tones = Tones::coverage;
  size_ = size;
  lost_.clear();
  for (int slot = 0; slot < slot_count; ++slot) {
    try {
      if (slot != placeholder_slot && !bytes[slot]) continue;
      const bool is_drawn = !drawn.empty() && drawn[slot];
      font.glyphs[slot] = is_drawn ? drawn[slot] : render_glyph(map.code_of(slot));
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::damaged || on_damage_ == OnDamage::refuse) throw;
      lost_.push_back(map.code_of(slot));
    }
  }
  return font;
}

}  // namespace tafnt::freetype
