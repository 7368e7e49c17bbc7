#include "tafnt/font.h"

#include <algorithm>
#include <cstring>

#include "model/bits.h"
#include "model/message.h"

namespace tafnt {
namespace {

[[noreturn]] void refuse_range(std::string_view what, int value, int low, int high) {
  throw Error(Error::Kind::refused,
              fmt::format("{} would be {}; a TA font allows {} to {}", what, value, low, high));
}

void require_range(std::string_view what, int value, int low, int high) {
  if (value < low || value > high) refuse_range(what, value, low, high);
}

}  // namespace

Glyph::Glyph(int width, int height) : Glyph() { resize(width, height); }

void Glyph::resize(int width, int height) {
  require_range("a glyph's width", width, 1, max_extent);
  require_range("a glyph's height", height, 1, max_extent);
  width_ = static_cast<std::uint8_t>(width);
  height_ = static_cast<std::uint8_t>(height);
  large_.resize(size() > small_.size() ? size() : 0);
}

void Glyph::assign(int width, int height, ByteView packed) {
  if (packed.size() < byte_count(width, height)) {
    throw Error(Error::Kind::refused, "too few bytes for a glyph of this size");
  }
  resize(width, height);
  const std::span<std::uint8_t> own = bits();
  std::memcpy(own.data(), packed.data(), own.size());
  own.back() = packed[own.size() - 1] & 0xFF << (own.size() * 8 - std::size_t{width_} * height_);
}

bool Glyph::operator==(const Glyph& other) const {
  return width_ == other.width_ && height_ == other.height_ &&
         as_text(bits()) == as_text(other.bits());
}

CodeSet Font::codes() const {
  CodeSet present;
  for (int code = 0; code < code_count; ++code) present[code] = static_cast<bool>(glyphs[code]);
  return present;
}

int Font::table_start() const {
  int code = 0;
  while (code < first_code && code < code_count && !glyphs[code]) ++code;
  return code;
}

void validate(const Font& font) {
  require_range("the height", font.height, 1, max_extent);
  require_range("the y offset", font.y_offset, min_y_offset, max_y_offset);
  require_range("the first code", font.first_code, 0, 255);
  require_range("the reserved byte", font.reserved, 0, 255);
  for (int slot = 0; slot < slot_count; ++slot) {
    const Glyph& glyph = font.glyphs[slot];
    if (!glyph || glyph.height() == font.height) continue;
    throw Error(Error::Kind::refused, fmt::format("glyph {} has {} rows and the font has {}",
                                                  slot_name(slot), glyph.height(), font.height));
  }
}

void require_usable(const Font& font) {
  validate(font);
  if (font.codes().none()) throw Error(Error::Kind::refused, "the font is empty: it has no glyphs");
}

std::string slot_name(int slot) {
  return slot == placeholder_slot ? "placeholder" : fmt::format("0x{:02X}", slot);
}

void add_rows(Font& font, int above, int below) {
  if (above == 0 && below == 0) return;
  const int height = font.height + above + below;
  require_range("the height", height, 1, max_extent);

  Font changed = font;
  changed.height = height;
  SlotSet cut;
  for (int slot = 0; slot < slot_count; ++slot) {
    Glyph& glyph = changed.glyphs[slot];
    if (!glyph) continue;
    std::optional<Glyph> taller = recut(glyph, glyph.width(), height, 0, above);
    cut[slot] = !taller;
    if (taller) glyph = std::move(*taller);
  }
  if (cut.any()) {
    throw Error(Error::Kind::refused,
                fmt::format("removing these rows would cut ink from {}", slot_list(cut)));
  }
  font = std::move(changed);
}

}  // namespace tafnt
