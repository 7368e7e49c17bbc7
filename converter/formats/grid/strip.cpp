#include "formats/grid/strip.h"

#include <zlib.h>

#include "core/menu.h"
#include "core/message.h"
#include "core/numbers.h"

namespace tafnt::grid::strip {
namespace {

enum Version { ink_layout = 1, menu_layout = 2 };

enum Field {
  version,
  rows,
  reserved,
  y_offset,
  first_code,
  cell_width,
  page,
  menu_height = reserved,
  shift_pairs = first_code,  ///< Half the count of the footer's entries, which may be 257.
};

constexpr int sum_size = 4;
constexpr int entry_size = 6;

Bytes sealed(Bytes bytes) {
  append_number(bytes, crc32(0, bytes.data(), static_cast<uInt>(bytes.size())), sum_size);
  return bytes;
}

bool is_sealed(const Bytes& bytes) {
  return bytes == sealed({bytes.begin(), bytes.end() - sum_size});
}

void draw_byte(Picture& picture, int left, int top, std::uint8_t byte) {
  for (int bit = 0; bit < height; ++bit) {
    picture.row(top + bit)[left] = (byte & 0x80 >> bit) != 0 ? tone::ink : tone::paper;
  }
}

std::uint8_t read_byte(const Canvas& canvas, int left, int top) {
  std::uint8_t byte = 0;
  for (int bit = 0; bit < height; ++bit) {
    if (canvas.row(top + bit)[left].kind() == Kind::ink) byte |= 0x80 >> bit;
  }
  return byte;
}

int footer_x(Layout layout, int index) { return x + index % layout.band_width(); }
int footer_y(Layout layout, int index) {
  return layout.footer_top() + index / layout.band_width() * Layout::band_pitch;
}

/// A slot and its shift, for each glyph that has one.
Bytes footer_of(const Typeface& face) {
  Bytes entries;
  for (int slot = 0; slot < slot_count && face.is_menu(); ++slot) {
    const Shift shift = shift_from_cell(face.glyphs[slot], face);
    if (shift == Shift{}) continue;
    for (const int value : {slot, shift.x, shift.y}) append_number(entries, value, 2);
  }
  if (entries.empty()) return entries;
  entries.insert(entries.begin(), entries.size() % (2 * entry_size), 0);
  return sealed(std::move(entries));
}

}  // namespace

int footer_size(const Typeface& face) { return static_cast<int>(footer_of(face).size()); }

void draw(Picture& picture, const Typeface& face, Layout layout) {
  const bool menu = face.is_menu();
  Bytes bytes;
  for (const int value : {int{menu ? menu_layout : ink_layout}, face.height(),
                          menu ? face.menu_height : face.reserved, face.y_offset,
                          menu ? layout.footer_size / (2 * entry_size) : face.table_start(),
                          layout.cell_width, face.codepage->number, face.codepage->number >> 8}) {
    append_number(bytes, value, 1);
  }
  bytes = sealed(bytes);
  for (int i = 0; i < width; ++i) draw_byte(picture, x + i, y, bytes[i]);

  const Bytes footer = footer_of(face);
  for (int i = 0; i < layout.footer_size; ++i) {
    draw_byte(picture, footer_x(layout, i), footer_y(layout, i), footer[i]);
  }
}

std::optional<Header> read(const Canvas& canvas, Notices& notices) {
  if (canvas.width() < x + width || canvas.height() < y + height) return std::nullopt;
  Bytes bytes;
  for (int i = 0; i < width; ++i) bytes.push_back(read_byte(canvas, x + i, y));
  if (!is_sealed(bytes)) return std::nullopt;

  const CodePage* codepage = find_codepage(u16(bytes, page));
  const bool menu = bytes[version] == menu_layout;
  if ((bytes[version] != ink_layout && !menu) || !codepage) {
    throw Error(
        Error::Kind::refused,
        fmt::format(
            "a later tafnt made this grid (layout version {}, code page {}); please upgrade",
            bytes[version], u16(bytes, page)));
  }
  if (bytes[rows] == 0 || bytes[cell_width] == 0 || (menu && bytes[menu_height] == 0)) {
    return std::nullopt;
  }
  std::size_t erased = 0;
  for (int i = 0; i < width * height; ++i) {
    erased += !canvas.row(y + i / width)[x + i % width].is_paint();
  }
  if (erased != 0) {
    notices.note(fmt::format("the header strip has lost {}, but can still be read",
                             counted(erased, "white pixel")));
  }

  Header header{{bytes[cell_width], bytes[rows]}, {}};
  header.font.height = bytes[rows];
  header.font.y_offset = signed_byte(bytes[y_offset]);
  header.font.codepage = codepage;
  if (menu) {
    header.menu_height = bytes[menu_height];
    const int entries = 2 * bytes[shift_pairs];
    header.layout.footer_size = entries == 0 ? 0 : entries * entry_size + sum_size;
  } else {
    header.font.reserved = bytes[reserved];
    header.font.first_code = bytes[first_code];
  }
  return header;
}

Typeface read_footer(const Canvas& canvas, const Header& header) {
  Typeface face = header.font;
  face.tones = Tones::palette;
  face.menu_height = header.menu_height;
  for (Shape& glyph : face.glyphs) glyph = {};

  const Layout layout = header.layout;
  Bytes bytes;
  for (int i = 0; i < layout.footer_size; ++i) {
    bytes.push_back(read_byte(canvas, footer_x(layout, i), footer_y(layout, i)));
  }
  if (!bytes.empty() && !is_sealed(bytes)) {
    throw Error(Error::Kind::damaged,
                "the black and white strip below the cells is damaged; undo that, or copy it from "
                "a new grid of the font");
  }
  for (std::size_t at = 0; at + entry_size <= bytes.size(); at += entry_size) {
    Shape& glyph = face.glyphs[u16(bytes, at) % slot_count];
    glyph.left = static_cast<std::int16_t>(u16(bytes, at + 2));
    glyph.top = static_cast<std::int16_t>(u16(bytes, at + 4));
  }
  return face;
}

}  // namespace tafnt::grid::strip
