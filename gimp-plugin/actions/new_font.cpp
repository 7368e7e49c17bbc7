// File > Create > Total Annihilation Font.
#include "actions/action.h"
#include "form.h"
#include "image.h"
#include "messages.h"
#include "shape/settings.h"
#include "tafnt/file.h"
#include "tafnt/load.h"

namespace tafnt::gimp {
namespace {

namespace new_font {

enum Field { height, font_file, size, codepage };

constexpr Parameter parameters[] = {
    {Parameter::Kind::number, "height", "_Height:", "The rows of a blank font", 1, max_extent, 11},
    {Parameter::Kind::file, "font-file",
     "Start _from:", "A font of any format; none for a blank font"},
    {Parameter::Kind::number, "size",
     "_Size in pixels:", "The em size or bitmap strike; 0 chooses one", 0, max_size, 0},
    {Parameter::Kind::codepage, "codepage", "Code _page:",
     "What the font's bytes stand for, such as cp1251. An empty name is the font's own"},
};

Image run(Image /*image*/, const Values& values) {
  LoadOptions options;
  if (!values[codepage].text.empty()) options.codepage = &parse_codepage(values[codepage].text);
  if (values[size].number != 0) options.size = values[size].number;

  Typeface face =
      blank_font(values[height].number, options.codepage ? *options.codepage : default_codepage());
  if (const std::string& path = values[font_file].text; !path.empty()) {
    Notices notices;
    const auto failure = failure_of(path.c_str(), [&] {
      face = load_typeface(read_file(to_path(path)).bytes(), notices, options);
    });
    if (failure) throw Error(Error::Kind::refused, *failure);
    tell(path.c_str(), notices);
  }
  return new_grid_image(face);
}

std::optional<Done> ask(Image image) {
  Form form(new_font_action, "New Total Annihilation Font",
            "Make a blank font of some height, or start from a TrueType, OpenType or bitmap font. "
            "A size of 0 chooses one.",
            "_OK");
  form.allow_no_codepage(codepage, "The font's own");
  form.on_change = [&] {
    const bool blank = form.values()[font_file].text.empty();
    form.enable(height, blank);
    form.enable(size, !blank);
  };
  return form.run([&](const Values& values) { return run(image, values); });
}

}  // namespace new_font
}  // namespace

const Action new_font_action{
    .name = "plug-in-tafnt-new",
    .label = "Total Annihilation Font...",
    .menu = "<Image>/File/Create",
    .blurb = "Make a Total Annihilation font, blank or from another font",
    .needs_image = false,
    .makes_image = true,
    .parameters = new_font::parameters,
    .run = new_font::run,
    .ask = new_font::ask,
};

}  // namespace tafnt::gimp
