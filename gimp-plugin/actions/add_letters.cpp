// Add Letters: what "tafnt extend" does.
#include "actions/specimen.h"
#include "image.h"
#include "messages.h"
#include "shape/charmap.h"
#include "tafnt/extend.h"

namespace tafnt::gimp {
namespace {

namespace add_letters {

enum Field { codepage };

constexpr Parameter parameters[] = {
    {Parameter::Kind::codepage, "codepage", "Code _page:",
     "The page whose letters to add, such as cp1251. In a script, an empty name is the image's "
     "own"},
};

Typeface extended(Typeface face, const Values& values, Notices& notices) {
  face.origin.native = true;
  if (!values[codepage].text.empty()) {
    give_codepage(face, parse_codepage(values[codepage].text), notices);
  }
  extend_font(face, notices);
  return face;
}

Image apply(Image image, const Values& values, Notices& notices) {
  const Grid grid = read_visible(image, notices);
  update_grid(image, extended(grid.face, values, notices), grid.cell_width);
  return none;
}

Image run(Image image, const Values& values) {
  Notices notices;
  apply(image, values, notices);
  tell(nullptr, notices);
  return none;
}

std::optional<Done> ask(Image image) {
  Notices unheard;
  const Typeface face = read_visible(image, unheard).face;
  Form form(
      add_letters_action, "Add Letters",
      "Build the letters and punctuation of a language from the font's own. Your glyphs stay, "
      "and the new ones are ready to touch up.",
      "_OK");
  form.set(codepage, {0, std::string(face.codepage->name)});
  form.on_change = [&] {
    Notices notices;
    show_specimen(form, extended(face, form.values(), notices), code_range(0x80, 0xFF));
    form.show_notices(notices);
  };
  return form.run([&](const Values& values) { return apply(image, values, unheard); });
}

}  // namespace add_letters
}  // namespace

const Action add_letters_action{
    .name = "plug-in-tafnt-extend",
    .label = "_Add Letters...",
    .menu = font_menu,
    .blurb = "Build the letters of a language from a font grid's own",
    .needs_image = true,
    .makes_image = false,
    .parameters = add_letters::parameters,
    .run = add_letters::run,
    .ask = add_letters::ask,
};

}  // namespace tafnt::gimp
