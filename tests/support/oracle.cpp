#include "support/oracle.h"

#include <algorithm>

namespace tafnt::test {

Drawn drawn(const Glyph& glyph, int baseline) {
  Drawn result{glyph.width(), {}};
  for (int y = 0; y < glyph.height(); ++y) {
    for (int x = 0; x < glyph.width(); ++x) {
      if (glyph.ink(x, y)) result.ink.emplace_back(y - baseline, x);
    }
  }
  return result;
}

Drawn grown(Drawn glyph) {
  int overhang = 0;
  for (const auto& [row, column] : glyph.ink) overhang = std::max(overhang, -column);
  glyph.advance += overhang;
  for (auto& [row, column] : glyph.ink) {
    column += overhang;
    glyph.advance = std::max(glyph.advance, column + 1);
  }
  return glyph;
}

Oracle::Oracle(ByteView file, int size) {
  FT_Init_FreeType(&library_);
  if (FT_New_Memory_Face(library_, file.data(), static_cast<FT_Long>(file.size()), 0, &face_) !=
      0) {
    face_ = nullptr;
    return;
  }
  if (!face_->charmap && face_->num_charmaps > 0) FT_Set_Charmap(face_, face_->charmaps[0]);
  if ((size == 0 ? FT_Select_Size(face_, 0) : FT_Set_Pixel_Sizes(face_, 0, size)) != 0) {
    face_ = nullptr;
  }
}

std::optional<Drawn> Oracle::draw(char32_t code) const {
  const FT_UInt index = FT_Get_Char_Index(face_, code);
  if (index == 0 || FT_Load_Glyph(face_, index, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO) != 0) {
    return std::nullopt;
  }
  const FT_GlyphSlotRec& slot = *face_->glyph;
  Drawn result{static_cast<int>((slot.advance.x + 32) / 64), {}};
  for (int y = 0; y < static_cast<int>(slot.bitmap.rows); ++y) {
    for (int x = 0; x < static_cast<int>(slot.bitmap.width); ++x) {
      if ((slot.bitmap.buffer[y * slot.bitmap.pitch + x / 8] & 0x80 >> x % 8) == 0) continue;
      result.ink.emplace_back(y - slot.bitmap_top, x + slot.bitmap_left);
    }
  }
  return result;
}

}  // namespace tafnt::test
