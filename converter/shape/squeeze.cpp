#include "shape/squeeze.h"

#include "core/accents.h"
#include "core/message.h"
#include "core/shapes.h"
#include "shape/letters/workshop.h"

namespace tafnt {

void squeeze(Typeface& face, const Frame& frame, const CodeSet& wanted, Notices& notices) {
  const std::optional<Rect> capitals = capitals_of(face);
  if (!capitals || frame.baseline <= 0) return;
  const int top = capitals->bottom - frame.baseline;
  const int bottom = top + frame.height;
  const CodeSet outside = codes_where([&](int code) {
    const Rect ink = ink_of(face.glyphs[code]);
    return !ink.empty() && (ink.top < top || ink.bottom > bottom);
  });
  if ((outside & wanted).none()) return;

  const auto character_at = [&](int code) {
    return face.codepage->decode(static_cast<std::uint8_t>(code));
  };
  const auto is_rebuilt = [&](int code) {
    return !face.codepage->is_raw() && find_accented(character_at(code)) &&
           ink_of(face.glyphs[code]).top < top;
  };
  letters::Stock stock;
  for (int code = ' '; code < code_count; ++code) {
    if (face.glyphs[code] && !is_rebuilt(code)) stock[character_at(code)] = face.glyphs[code];
  }
  face.ascent = -top;
  face.descent = bottom;
  letters::Workshop workshop(face, std::move(stock), Fit::clip);
  for (int code = 0; code < code_count; ++code) {
    if (!outside[code] || !wanted[code]) continue;
    const auto made = is_rebuilt(code) ? workshop.make(character_at(code)) : std::nullopt;
    face.glyphs[code] = workshop.squeezed(made ? made->glyph : face.glyphs[code]);
  }
  notices.note(
      fmt::format("shortened {} to fit the rows", counted((outside & wanted).count(), "glyph")));
}

}  // namespace tafnt
