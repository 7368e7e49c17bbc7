#include "shape/donor.h"

#include <algorithm>

#include "core/message.h"
#include "shape/charmap.h"
#include "shape/fit.h"
#include "shape/gaps.h"

namespace tafnt {
namespace {

void add_credit(std::string& credit, const std::string& more, std::string_view separator) {
  if (credit.find(more) == std::string::npos) append_item(credit, more, separator);
}

}  // namespace

void adapt_donor(Typeface& donor, Request request, Notices& notices) {
  const Typeface& base = *request.joins;
  const CodePage& own = *donor.codepage;
  const CodeSet lost = recode(donor, *base.codepage);
  if (&own != base.codepage && !own.is_raw() && !base.codepage->is_raw()) {
    notices.note(fmt::format("recoded from {} to {}, which has no byte for {}", own.name,
                             base.codepage->name, counted(lost.count(), "glyph")));
  }
  request.y_offset.reset();
  fit(donor, request, notices);
  if (donor.origin.outline && !base.is_menu() && request.spacing == 0 && has_gaps_at_right(base)) {
    move_gaps_to_right(donor, request.fit, notices);
  }
}

void take_glyphs(Typeface& base, Typeface donor) {
  if (donor.codes().none()) return;
  const int above = donor.y_offset - base.y_offset;
  add_rows(base, std::max(above, 0), std::max(donor.height() - base.height() - above, 0));
  for (int code = 0; code < code_count; ++code) {
    if (!donor.glyphs[code]) continue;
    base.glyphs[code] = std::move(donor.glyphs[code]);
    base.glyphs[code].top += (donor.ascent - donor.y_offset) - (base.ascent - base.y_offset);
  }
  add_credit(base.credits.copyright, donor.credits.copyright, "; ");
  add_credit(base.credits.notice, donor.credits.notice, "; ");
  add_credit(base.credits.comments, donor.credits.comments, "");
}

}  // namespace tafnt
