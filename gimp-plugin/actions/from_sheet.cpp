// File > Create > Total Annihilation Font from Sheet.
#include "actions/specimen.h"
#include "formats/grid/sheet.h"
#include "image.h"
#include "visible.h"

namespace tafnt::gimp {
namespace {

namespace from_sheet {

enum Field { rows, first_code, monospaced, codepage };

constexpr Parameter parameters[] = {
    {Parameter::Kind::number, "rows", "_Rows:", "The rows of cells; 0 guesses", 0, 16, 0},
    {Parameter::Kind::number, "first-code", "_First code:",
     "That of the top left cell, such as 32 for the space; -1 guesses", -1, code_count - 1, -1},
    {Parameter::Kind::toggle, "monospaced",
     "_Monospaced:", "Keep the cells' width, instead of fitting each glyph to its ink", 0, 1},
    {Parameter::Kind::codepage, "codepage",
     "Code _page:", "What the codes stand for. In a script, an empty name is cp1252"},
};

Typeface cut(Image image, const Values& values) {
  const std::vector<Color> pixels = visible_pixels(image);
  grid::SheetOptions options;
  if (values[rows].number != 0) options.rows = values[rows].number;
  if (values[first_code].number >= 0) options.first_code = values[first_code].number;
  options.monospaced = values[monospaced].number != 0;
  Typeface face = grid::cut_sheet({width_of(image), height_of(image), pixels.data()}, options);
  if (!values[codepage].text.empty()) face.codepage = &parse_codepage(values[codepage].text);
  return face;
}

Image run(Image image, const Values& values) { return new_grid_image(cut(image, values)); }

std::optional<Done> ask(Image image) {
  Form form(from_sheet_action, "Font from Sheet",
            "Cut this picture, which has glyphs in 16 columns, into a font. Below are its digits "
            "and letters; if they are other characters, change the first code.",
            "_OK");
  form.on_change = [&] {
    const Typeface face = cut(image, form.values());
    form.show_status(size_in_words(face));
    show_specimen(form, face, code_range('0', '9') | code_range('A', 'Z') | code_range('a', 'z'));
  };
  return form.run([&](const Values& values) { return run(image, values); });
}

}  // namespace from_sheet
}  // namespace

const Action from_sheet_action{
    .name = "plug-in-tafnt-cut",
    .label = "Total Annihilation Font from Sheet...",
    .menu = "<Image>/File/Create",
    .blurb = "Cut a picture of glyphs in 16 columns into a Total Annihilation font",
    .needs_image = true,
    .makes_image = true,
    .parameters = from_sheet::parameters,
    .run = from_sheet::run,
    .ask = from_sheet::ask,
};

}  // namespace tafnt::gimp
