#include "tafnt/font.h"

#include <cstring>

#include "core/message.h"

namespace tafnt {
namespace {

void require_cell_size(int width, int height) {
  require_range("a glyph's width", width, 1, max_extent);
  require_range("a glyph's height", height, 1, max_extent);
}

}  // namespace

Glyph::Glyph(int width, int height) {
  require_cell_size(width, height);
  resize(width, height);
}

void Glyph::assign(int width, int height, ByteView packed) {
  require_cell_size(width, height);
  if (packed.size() < byte_count(width, height)) {
    throw Error(Error::Kind::refused, "too few bytes for a glyph of this size");
  }
  resize(width, height);
  const std::span<std::uint8_t> own = bits();
  std::memcpy(own.data(), packed.data(), own.size());
  own.back() = packed[own.size() - 1] & 0xFF << (-width * height & 7);
}

CodeSet Font::codes() const {
  return codes_where([&](int code) { return glyphs[code]; });
}

int Font::table_start() const {
  int code = 0;
  while (code < first_code && code < code_count && !glyphs[code]) ++code;
  return code;
}

void validate(const Font& font) {
  require_header(font.height, font.y_offset);
  require_range("the first code", font.first_code, 0, 255);
  require_range("the reserved byte", font.reserved, 0, 255);
  for (int slot = 0; slot < slot_count; ++slot) {
    const Glyph& glyph = font.glyphs[slot];
    if (!glyph || glyph.height() == font.height) continue;
    throw Error(Error::Kind::refused, fmt::format("glyph {} has {} rows and the font has {}",
                                                  slot_name(slot), glyph.height(), font.height));
  }
}

std::string slot_name(int slot) {
  return slot == placeholder_slot ? "placeholder" : fmt::format("0x{:02X}", slot);
}

}  // namespace tafnt
