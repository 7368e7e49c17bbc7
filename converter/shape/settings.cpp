#include "shape/settings.h"

#include "shape/gaps.h"

namespace tafnt {

void apply_settings(Typeface& face, const Settings& settings) {
  add_rows(face, settings.rows_above, settings.rows_below);
  face.y_offset = settings.y_offset.value_or(face.y_offset);
  if (settings.codepage) face.codepage = settings.codepage;
}

Typeface blank_font(int height, const CodePage& page) {
  Typeface face;
  face.ascent = height;
  face.y_offset = 1;  // As in most retail fonts.
  face.codepage = &page;
  face.glyphs[' '].advance = space_width(face);
  return face;
}

}  // namespace tafnt
