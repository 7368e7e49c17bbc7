#include "formats/grid/strip.h"

#include <zlib.h>

#include <array>

#include "core/message.h"
#include "core/numbers.h"

namespace tafnt::grid::strip {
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

void draw(Picture& picture, const Typeface& face, Layout layout) {
  StripBytes bytes{};
  const auto set = [&](Field field, int value) { bytes[field] = static_cast<std::uint8_t>(value); };
  set(version, layout_version);
  set(rows, face.height());
  set(reserved, face.reserved);
  set(y_offset, face.y_offset);
  set(first_code, face.table_start());
  set(cell_width, layout.cell_width);
  set(page_low, face.codepage->number);
  set(page_high, face.codepage->number >> 8);
  bytes = sealed(bytes);
  for (int bit = 0; bit < height; ++bit) {
    for (int i = 0; i < width; ++i) {
      picture.row(y + bit)[x + i] = (bytes[i] & 0x80 >> bit) != 0 ? tone::ink : tone::paper;
    }
  }
}

std::optional<Header> read(const Canvas& canvas, Notices& notices) {
  if (canvas.width() < x + width || canvas.height() < y + height) return std::nullopt;
  StripBytes bytes{};
  int erased = 0;
  for (int bit = 0; bit < height; ++bit) {
    for (int i = 0; i < width; ++i) {
      const Pixel pixel = canvas.row(y + bit)[x + i];
      if (pixel.kind() == Kind::ink) bytes[i] |= 0x80 >> bit;
      erased += !pixel.is_paint();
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

  if (erased != 0) {
    notices.note(fmt::format("the header strip has lost {}, but can still be read",
                             counted(erased, "white pixel")));
  }
  Header header{{bytes[cell_width], bytes[rows]}, {}};
  header.font.height = bytes[rows];
  header.font.reserved = bytes[reserved];
  header.font.y_offset = signed_byte(bytes[y_offset]);
  header.font.first_code = bytes[first_code];
  header.font.codepage = page;
  return header;
}

}  // namespace tafnt::grid::strip
