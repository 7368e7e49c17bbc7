// What a dialog shows of the font that it would make.
#pragma once

#include "form.h"
#include "tafnt/typeface.h"

namespace tafnt::gimp {

/// Draws those of `codes` that have a glyph, wrapped to the form's width.
void show_specimen(Form& form, const Typeface& face, const CodeSet& codes);

/// "11 rows, with capitals of 7; 95 glyphs".
std::string size_in_words(const Typeface& face);

}  // namespace tafnt::gimp
