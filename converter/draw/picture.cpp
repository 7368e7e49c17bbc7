#include "tafnt/picture.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/bits.h"
#include "core/message.h"

namespace tafnt {
namespace {

/// For each byte of packed pixels, those pixels as eight bytes of 0 or 1.
constexpr auto unpacked_pixels = [] {
  std::array<std::uint64_t, 256> table{};
  for (unsigned byte = 0; byte < 256; ++byte) {
    std::array<std::uint8_t, 8> pixels{};
    for (unsigned i = 0; i < 8; ++i) pixels[i] = byte >> (7 - i) & 1;
    table[byte] = std::bit_cast<std::uint64_t>(pixels);
  }
  return table;
}();

}  // namespace

Picture::Picture(std::int64_t width, std::int64_t height, std::vector<Color> palette)
    : width_(static_cast<int>(width)),
      height_(static_cast<int>(height)),
      palette_(std::move(palette)) {
  require_size(width, height);
  pixels_.resize(static_cast<std::size_t>(width * height));
}

void Picture::require_size(std::int64_t width, std::int64_t height) {
  if (std::min(width, height) < 1 || std::max(width, height) > max_picture_side ||
      width * height > max_picture_area) {
    throw Error(Error::Kind::refused,
                fmt::format("the picture would be {} x {} pixels; a side can be 1 to {}, and the "
                            "whole at most {}",
                            width, height, max_picture_side, max_picture_area));
  }
}

void Picture::fill(int x, int y, int width, int height, std::uint8_t index) {
  for (int i = 0; i < height; ++i) std::fill_n(row(y + i) + x, width, index);
}

void Picture::stamp(const Bitmap& glyph, int x, int y, std::uint8_t bits) {
  const BitView bitmap = view_of(glyph);
  for (int i = 0; i < bitmap.height; ++i) {
    std::uint8_t* const out = row(y + i) + x;
    int column = 0;
    // Eight pixels at once. Those past the glyph get no bits, but must be inside the row.
    for (BitRun run = 0; column < bitmap.width && x + column + 8 <= width_; column += 8) {
      run = column % longest_bit_run == 0 ? bitmap.run(column, i, bitmap.width) : run << 8;
      std::uint64_t eight = 0;
      std::memcpy(&eight, out + column, 8);
      eight |= unpacked_pixels[run >> 56] * bits;
      std::memcpy(out + column, &eight, 8);
    }
    for (; column < bitmap.width; ++column) out[column] |= glyph.ink(column, i) ? bits : 0;
  }
}

Picture Picture::scaled(int factor) && {
  if (factor == 1) return std::move(*this);
  Picture large(std::int64_t{width_} * factor, std::int64_t{height_} * factor, palette_);
  for (int y = 0; y < height_; ++y) {
    std::uint8_t* const first = large.row(y * factor);
    std::uint8_t* out = first;
    for (const std::uint8_t index : std::span(row(y), width_)) {
      out = std::fill_n(out, factor, index);
    }
    for (int i = 1; i < factor; ++i) std::copy(first, out, large.row(y * factor + i));
  }
  return large;
}

Picture stacked(const std::vector<Picture>& pictures, int gap) {
  std::vector<Color> palette;
  std::vector<Bytes> indexes;  // For each picture, where its colours are in that palette.
  int width = 0;
  std::int64_t height = -gap;
  for (const Picture& part : pictures) {
    width = std::max(width, part.width());
    height += gap + part.height();
    indexes.emplace_back();
    for (const Color color : part.palette()) {
      const std::size_t index = std::ranges::find(palette, color) - palette.begin();
      if (index > UINT8_MAX) {
        throw Error(Error::Kind::refused, "the fonts have more than 256 colours");
      }
      if (index == palette.size()) palette.push_back(color);
      indexes.back().push_back(static_cast<std::uint8_t>(index));
    }
  }
  Picture whole(width, height, std::move(palette));
  int top = 0;
  for (std::size_t i = 0; i < pictures.size(); top += pictures[i++].height() + gap) {
    for (int y = 0; y < pictures[i].height(); ++y) {
      std::ranges::transform(std::span(pictures[i].row(y), pictures[i].width()), whole.row(top + y),
                             [&](std::uint8_t index) { return indexes[i][index]; });
    }
  }
  return whole;
}

}  // namespace tafnt
