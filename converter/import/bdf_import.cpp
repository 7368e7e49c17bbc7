#include "import/bdf_import.h"

#include <algorithm>
#include <bitset>

#include "bdf/reader.h"
#include "import/charmap.h"
#include "import/fit.h"

namespace tafnt {
namespace {

void report_left_out(const bdf::Font& source, const CharMap& map, const Selection& selection,
                     Notices& notices) {
  // No code page reaches past the first plane.
  std::bitset<0x10000> present;
  std::bitset<0x10000> selected;
  for (const bdf::Glyph* glyph : selection) {
    if (glyph) selected.set(glyph->code);
  }
  std::size_t count = 0;
  for (const bdf::Glyph& glyph : source.glyphs) {
    const auto code = static_cast<std::size_t>(glyph.code);
    if (code < present.size()) present[code] = true;
    count += code >= selected.size() || !selected[code];
  }
  map.report_left_out(
      count, [&](char32_t character) -> bool { return present[character]; }, notices);
}

}  // namespace

bdf::Font parse_bdf(std::string_view text, Notices& notices) {
  try {
    std::vector<bdf::Warning> warnings;
    bdf::Font font = bdf::read(text, warnings);
    for (bdf::Warning& warning : warnings) {
      notices.warn(std::move(warning.text), Place::line(warning.line));
    }
    return font;
  } catch (const bdf::Error& error) {
    throw Error(Error::Kind::damaged, Place::line(error.line()), error.what());
  }
}

Font import_bdf(const bdf::Font& source, const LoadOptions& options, Notices& notices) {
  const bool wide =
      std::ranges::any_of(source.glyphs, [](const auto& glyph) { return glyph.code > 255; });
  const CharMap map({.name = source.charset(),
                     .has_wide_codes = wide,
                     .stored = options.codepage ? nullptr : stored_codepage(source)},
                    options.codepage);
  const Selection selection = map.select(source, notices);
  const Fitter fitter(source, selection, options);
  if (fitter.has_no_codes()) {
    const bdf::Property* registry = source.find("CHARSET_REGISTRY");
    map.refuse_empty(Place::line(registry ? registry->line : 1));
  }
  if (!options.codes) report_left_out(source, map, selection, notices);
  return fitter.fit(map.page(), notices);
}

}  // namespace tafnt
