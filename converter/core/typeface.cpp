#include "tafnt/typeface.h"

#include <algorithm>

#include "core/message.h"
#include "core/shapes.h"

namespace tafnt {

Typeface::Typeface(Font cells)
    : ascent(0),
      descent(cells.height),
      y_offset(cells.y_offset),
      first_code(cells.first_code),
      reserved(cells.reserved),
      codepage(cells.codepage) {
  validate(cells);
  origin.native = true;
  for (int slot = 0; slot < slot_count; ++slot) {
    glyphs[slot].advance = cells.glyphs[slot].width();
    glyphs[slot].mask = std::move(cells.glyphs[slot]);
  }
  ascent = baseline_of(*this);
  descent -= ascent;
  for (Shape& glyph : glyphs) glyph.top = -ascent;
}

CodeSet Typeface::codes() const {
  return codes_where([&](int code) -> const Shape& { return glyphs[code]; });
}

int Typeface::table_start() const {
  int code = 0;
  while (code < first_code && code < code_count && !glyphs[code]) ++code;
  return code;
}

Shape shaded_shape(int advance, Rect box) {
  if (box.empty()) return {advance};
  return {advance, box.left, box.top, Bitmap(box.width(), box.height()),
          Bytes(static_cast<std::size_t>(box.width()) * box.height())};
}

Shape reboxed(const Shape& shape, Rect box) {
  const Rect part = box.moved(-shape.left, -shape.top);
  Shape result{shape.advance, box.left, box.top, copy_of(view_of(shape.mask), part)};
  result.line = shape.line;
  if (shape.shades.empty() || box.empty()) return result;

  result.shades.resize(static_cast<std::size_t>(box.width()) * box.height());
  const Rect kept = part & Rect{0, 0, shape.mask.width(), shape.mask.height()};
  for (int y = kept.top; y < kept.bottom && !kept.empty(); ++y) {
    std::copy_n(&shape.shades[y * shape.mask.width() + kept.left], kept.width(),
                &result.shades[(y - part.top) * box.width() + kept.left - part.left]);
  }
  return result;
}

bool same_drawing(const Shape& first, const Shape& second, int shift) {
  if (first.advance != second.advance) return false;
  if (box_of(first).moved(0, shift) == box_of(second)) {
    return first.mask == second.mask && first.shades == second.shades;
  }
  const Rect ink = ink_of(first);
  if (ink.empty()) return ink_of(second).empty();
  return ink.moved(0, shift) == ink_of(second) &&
         same_drawing(reboxed(first, ink), reboxed(second, ink_of(second)), shift);
}

void require_usable(const Typeface& face) {
  require_header(face.height(), face.y_offset);
  require_codes(face.codes());
}

Font cells_of(const Typeface& face) {
  if (face.tones != Tones::ink) {
    throw Error(Error::Kind::refused, "a shaded font has no 1-bit cells");
  }
  Font font;
  font.height = face.height();
  font.y_offset = face.y_offset;
  font.first_code = face.table_start();
  font.reserved = face.reserved;
  font.codepage = face.codepage;
  validate(font);
  for (int slot = 0; slot < slot_count; ++slot) {
    const Shape& shape = face.glyphs[slot];
    if (!shape) continue;
    const Rect cell = cell_of(shape, face);
    if (!cell.holds(box_of(shape)) && !cell.holds(ink_of(shape))) {
      throw Error(Error::Kind::refused,
                  fmt::format("glyph {} has ink outside its cell", slot_name(slot)));
    }
    Glyph& glyph = font.glyphs[slot];
    if (box_of(shape) == cell) {
      glyph.assign(cell.width(), cell.height(), shape.mask.bits());
    } else {
      glyph.assign(cell.width(), cell.height(), reboxed(shape, cell).mask.bits());
    }
  }
  return font;
}

void add_rows(Typeface& face, int above, int below) {
  require_range("the height", face.height() + above + below, 1, max_extent);
  SlotSet cut;
  for (int slot = 0; slot < slot_count && std::min(above, below) < 0; ++slot) {
    const Rect ink = ink_of(face.glyphs[slot]);
    const auto lies_within = [&](int ascent, int descent) {
      return ink.empty() || (ink.top >= -ascent && ink.bottom <= descent);
    };
    cut[slot] = lies_within(face.ascent, face.descent) &&
                !lies_within(face.ascent + above, face.descent + below);
  }
  if (cut.any()) {
    throw Error(Error::Kind::refused, fmt::format("removing these rows would cut ink from {}",
                                                  slot_list(cut, *face.codepage)));
  }
  face.ascent += above;
  face.descent += below;
  face.y_offset += above;
}

}  // namespace tafnt
