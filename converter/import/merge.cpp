#include "tafnt/merge.h"

#include <algorithm>
#include <utility>

#include "import/load.h"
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

/// Hinting often leaves the gap at the left, and then the glyph would touch the base's next one.
void move_gap_to_right(Glyph& glyph, Fit fit) {
  const Rect ink = ink_of(bitmap_of(glyph));
  if (ink.empty() || ink.right < glyph.width()) return;
  if (ink.left == 0 && (fit == Fit::clip || glyph.width() == max_extent)) return;
  Glyph moved(glyph.width() + (ink.left == 0 ? 1 : 0), glyph.height());
  blit(bitmap_of(glyph), ink, moved.bits().data(), moved.width(), std::max(ink.left - 1, 0),
       ink.top);
  glyph = std::move(moved);
}

}  // namespace

Font merge_fonts(Font base, ByteView donor_file, Notices& notices, LoadOptions options) {
  const std::optional<CodeSet> asked = options.codes;
  const std::optional<int> y_offset = std::exchange(options.y_offset, std::nullopt);
  const CodeSet had = base.codes();
  options.codes = asked.value_or(~had);
  options.codepage = base.codepage;
  options.join = frame_of(base);
  options.join->y_offset = 0;  // So that the donor's y offset is the count of rows added above.
  Loaded loaded = (asked ? load_font : load_perhaps_empty)(donor_file, notices, options);
  Font& donor = loaded.font;
  if (loaded.outline && options.spacing == 0 && has_gaps_at_right(base)) {
    for (Glyph& glyph : donor.glyphs) move_gap_to_right(glyph, options.fit);
  }

  const CodeSet taken = donor.codes();
  if (taken.any()) {
    add_rows(base, donor.y_offset, donor.height - base.height - donor.y_offset);
    base.y_offset += donor.y_offset;
  }
  base.y_offset = y_offset.value_or(base.y_offset);
  for (int code = 0; code < code_count; ++code) {
    if (taken[code]) base.glyphs[code] = std::move(donor.glyphs[code]);
  }
  base.first_code = base.table_start();
  validate(base);

  notices.push_back({Notice::Level::note,
                     {},
                     fmt::format("added {} and replaced {}",
                                 counted(static_cast<int>((taken & ~had).count()), "glyph"),
                                 (taken & had).count())});
  if (const CodeSet upper = had & code_range(0x80, 0xFF);
      !asked && upper.any() && base.codepage != &default_codepage()) {
    notices.push_back({Notice::Level::note,
                       {},
                       fmt::format("the base keeps its own glyphs for {}; if those are not {} "
                                   "characters, replace them with --codes",
                                   format_codes(upper), base.codepage->name)});
  }
  if (asked && *asked != taken) {
    notices.push_back(
        {Notice::Level::warning,
         {},
         fmt::format("the donor has no glyph for {}", format_codes(*asked & ~taken))});
  }
  return base;
}

}  // namespace tafnt
