// The one fit step: brings every glyph's ink inside its advance and the font's rows.
#pragma once

#include "shape/request.h"
#include "tafnt/error.h"

namespace tafnt {

/// Whether all wanted ink is inside the rows that `height` or `like` asks for, and no glyph is too
/// wide.
bool fits(const Typeface& face, const Request& request);

/// A menu font has no cells, and is only styled and put on its line.
///
/// Also drops the glyphs that are not wanted, and settles the y offset. With `request.joins`, the
/// rows are that font's, and more if ink needs them. Throws Error if it cannot be done without a
/// loss that the request does not allow.
void fit(Typeface& face, const Request& request, Notices& notices);

}  // namespace tafnt
