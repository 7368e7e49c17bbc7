#include "tafnt/merge.h"

#include "core/message.h"
#include "core/shapes.h"
#include "core/strings.h"
#include "shape/charmap.h"
#include "shape/donor.h"

namespace tafnt {
namespace {

/// A donor that brings a language only its punctuation has failed, as has one that brings nothing.
void require_gain(const Typeface& donor, const CodeSet& wanted, bool listed) {
  const CodePage& page = *donor.codepage;
  const CodeSet letters =
      wanted & codes_where([&](int code) { return is_letter(page.characters[code]); });
  const CodeSet inked = codes_where([&](int code) { return !ink_of(donor.glyphs[code]).empty(); });
  const CodeSet taken = donor.codes();
  const bool failed = letters.any() ? (letters & taken).none() && (page.is_chosen() || inked.none())
                                    : listed && taken.none();
  if (!failed) return;
  throw Error(Error::Kind::refused,
              fmt::format("the font has no glyph for {} in {}, so it has nothing to give",
                          format_codes(letters.any() ? letters : wanted), page.name));
}

}  // namespace

Typeface merge_fonts(Typeface base, Typeface donor, Notices& notices, const LoadOptions& options) {
  if (options.codepage) {
    base.codepage = options.codepage;
  } else if (!base.codepage->is_chosen() && !donor.codepage->is_raw()) {
    base.codepage = donor.codepage;
  }
  Request request{options};
  request.joins = &base;
  const CodeSet had = base.codes();
  const CodeSet wanted = request.wanted();
  adapt_donor(donor, request, notices);
  require_gain(donor, wanted, options.codes.has_value());
  const CodeSet taken = donor.codes();
  if (options.codes) report_absent(donor, wanted, notices);
  take_glyphs(base, std::move(donor));
  base.y_offset = options.y_offset.value_or(base.y_offset);
  require_usable(base);

  notices.note(fmt::format("added {} and replaced {}, in {}",
                           counted((taken & ~had).count(), "glyph"), (taken & had).count(),
                           base.codepage->name));
  const CodeSet upper = had & ~wanted & code_range(0x80, 0xFF) & printable_codes(*base.codepage);
  if (upper.any() && base.codepage->is_chosen()) {
    notices.push_back({options.codes ? Notice::Level::note : Notice::Level::warning,
                       {},
                       fmt::format("the base keeps its own glyphs for {}, which may not be {}'s",
                                   format_codes(upper), base.codepage->name),
                       {options.codes ? Remedy::none : Remedy::listed_codes}});
  }
  return base;
}

}  // namespace tafnt
