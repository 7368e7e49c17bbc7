#include "formats/grid_strip.h"

#include <zlib.h>

#include <array>

#include "formats/fnt_layout.h"
#include "model/message.h"

namespace tafnt::strip {
namespace {

constexpr int layout_version = 1;

enum Field {
  version,
  rows,
  reserved,
  y_offset,
  first_code,
  cell_width,
  page_low,
  page_high,
  check
};

using StripBytes = std::array<std::uint8_t, width>;

/// `bytes` with the CRC-32 of its fields, low byte first.
StripBytes sealed(StripBytes bytes) {
  const uLong crc = crc32(0, bytes.data(), check);
  for (int i = 0; i < 4; ++i) bytes[check + i] = static_cast<std::uint8_t>(crc >> 8 * i);
  return bytes;
}

}  // namespace

void draw(Picture& picture, const Font& font, GridLayout layout) {
  StripBytes bytes{};
  const auto set = [&](Field field, int value) { bytes[field] = static_cast<std::uint8_t>(value); };
  set(version, layout_version);
  set(rows, font.height);
  set(reserved, font.reserved);
  set(y_offset, font.y_offset);
  set(first_code, font.table_start());
  set(cell_width, layout.cell_width);
  set(page_low, font.codepage->number);
  set(page_high, font.codepage->number >> 8);
  bytes = sealed(bytes);
  for (int bit = 0; bit < height; ++bit) {
    for (int i = 0; i < width; ++i) {
      picture.row(y + bit)[x + i] = (bytes[i] & 0x80 >> bit) != 0 ? tone::ink : tone::paper;
    }
  }
}

std::optional<Grid> read(const Picture& tones) {
  if (tones.width() < x + width || tones.height() < y + height) return std::nullopt;
  StripBytes bytes{};
  for (int bit = 0; bit < height; ++bit) {
    for (int i = 0; i < width; ++i) {
      if (tones.row(y + bit)[x + i] == tone::ink) bytes[i] |= 0x80 >> bit;
    }
  }
  if (bytes != sealed(bytes)) return std::nullopt;

  const int number = bytes[page_low] | bytes[page_high] << 8;
  const CodePage* page = find_codepage(number);
  if (bytes[version] != layout_version || !page) {
    throw Error(
        Error::Kind::refused,
        fmt::format(
            "a later tafnt made this grid (layout version {}, code page {}); please upgrade",
            bytes[version], number));
  }
  if (bytes[rows] == 0 || bytes[cell_width] == 0) return std::nullopt;

  Grid grid;
  grid.layout = {bytes[cell_width], bytes[rows]};
  grid.font.height = bytes[rows];
  grid.font.reserved = bytes[reserved];
  grid.font.y_offset = fnt::y_offset_of(bytes[y_offset]);
  grid.font.first_code = bytes[first_code];
  grid.font.codepage = page;
  return grid;
}

}  // namespace tafnt::strip
