#include "tafnt/merge.h"

#include <utility>

#include "import/load.h"
#include "model/message.h"

namespace tafnt {

Font merge_fonts(Font base, ByteView donor_file, Notices& notices, LoadOptions options) {
  const std::optional<CodeSet> asked = options.codes;
  const std::optional<int> y_offset = std::exchange(options.y_offset, std::nullopt);
  const CodeSet had = base.codes();
  options.codes = asked.value_or(~had);
  options.codepage = base.codepage;
  options.join = frame_of(base);
  options.join->y_offset = 0;  // So that the donor's y offset is the count of rows added above.
  Font donor = (asked ? load_font : load_perhaps_empty)(donor_file, notices, options).font;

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
