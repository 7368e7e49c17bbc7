#include "tafnt/merge.h"

#include <utility>

#include "model/bits.h"
#include "model/message.h"

namespace tafnt {
namespace {

/// Whether the gap between letters is at their right, as in every retail font.
bool has_gaps_at_right(const Font& font) {
  int votes = 0;
  for (const Glyph& glyph : font.glyphs) {
    const Rect ink = ink_of(bitmap_of(glyph));
    if (!ink.empty()) votes += ink.left == 0 && ink.right < glyph.width() ? 1 : -1;
  }
  return votes > 0;
}

/// The underscore, Arabic letters and box drawing are meant to touch.
bool joins_its_neighbours(char32_t c) {
  return c == '_' || (c >= 0x600 && c < 0x700) || (c >= 0x2500 && c < 0x25A0);
}

/// Hinting often leaves the gap at the left, and then a glyph would touch the base's next one.
void move_gaps_to_right(Font& font, Fit fit, Notices& notices) {
  int count = 0;
  for (int code = 0; code < code_count; ++code) {
    Glyph& glyph = font.glyphs[code];
    const Rect ink = ink_of(bitmap_of(glyph));
    if (ink.empty() || ink.right < glyph.width() ||
        joins_its_neighbours(font.codepage->characters[code])) {
      continue;
    }
    if (ink.left == 0 && (fit == Fit::clip || glyph.width() == max_extent)) continue;
    const int shift = ink.left == 0 ? 0 : -1;  // Without a blank column to move, it gets a new one.
    glyph = recut(glyph, glyph.width() + 1 + shift, glyph.height(), shift, 0).value();
    ++count;
  }
  if (count == 0) return;
  notices.note(
      fmt::format("gave {} a blank last column, as the base's have", counted(count, "glyph")));
}

}  // namespace

Font merge_fonts(Font base, ByteView donor_file, Notices& notices, LoadOptions options) {
  const std::optional<int> y_offset = std::exchange(options.y_offset, std::nullopt);
  const CodeSet had = base.codes();
  // A .fnt cannot name its code page, so the default gives way to the donor's.
  if (!options.codepage && base.codepage != &default_codepage()) options.codepage = base.codepage;
  options.join = {frame_of(base), had};
  // So that the donor's y offset is the count of rows added above.
  options.join->frame.y_offset = 0;

  Loaded loaded = load_font(donor_file, notices, options);
  Font& donor = loaded.font;
  if (loaded.outline && options.spacing == 0 && has_gaps_at_right(base)) {
    move_gaps_to_right(donor, options.fit, notices);
  }
  const CodeSet taken = donor.codes();
  if (taken.any()) {
    add_rows(base, donor.y_offset, donor.height - base.height - donor.y_offset);
    base.y_offset += donor.y_offset;
  }
  for (int code = 0; code < code_count; ++code) {
    if (taken[code]) base.glyphs[code] = std::move(donor.glyphs[code]);
  }
  base.y_offset = y_offset.value_or(base.y_offset);
  base.first_code = base.table_start();
  base.codepage = donor.codepage;
  validate(base);

  notices.note(fmt::format("added {} and replaced {}, in {}",
                           counted(static_cast<int>((taken & ~had).count()), "glyph"),
                           (taken & had).count(), base.codepage->name));
  const CodeSet upper = had & ~taken & code_range(0x80, 0xFF);
  if (upper.any() && base.codepage != &default_codepage()) {
    notices.push_back({options.codes ? Notice::Level::note : Notice::Level::warning,
                       {},
                       fmt::format("the base keeps its own glyphs for {}; if those are not {} "
                                   "characters, replace them with --codes",
                                   format_codes(upper), base.codepage->name)});
  }
  return base;
}

}  // namespace tafnt
