// File > Create > Total Annihilation Font.
#include "action.h"
#include "form.h"
#include "image.h"
#include "messages.h"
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
    {Parameter::Kind::codepage, "codepage",
     "Code _page:", "What the font's bytes stand for, such as cp1251"},
};

Image run(Image /*image*/, const Values& values) {
  LoadOptions options;
  if (!values[codepage].text.empty()) options.codepage = &parse_codepage(values[codepage].text);
  if (values[size].number != 0) options.size = values[size].number;

  Font font;
  font.height = values[height].number;
  font.y_offset = 1;  // As in most retail fonts.
  if (options.codepage) font.codepage = options.codepage;
  if (const std::string& path = values[font_file].text; !path.empty()) {
    Notices notices;
    const auto failure = failure_of(path.c_str(), [&] {
      font = load_font(read_file(to_path(path)).bytes(), notices, options).font;
    });
    if (failure) throw Error(Error::Kind::refused, *failure);
    tell(path.c_str(), notices);
  }
  return new_grid_image(font);
}

std::optional<Image> ask(Image image) {
  Form form(new_font_action, "New Total Annihilation Font",
            "Make a blank font of some height, or start from a TrueType, OpenType or bitmap font. "
            "A size of 0 chooses one.",
            "_OK");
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
