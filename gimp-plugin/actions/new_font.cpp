// File > Create > Total Annihilation Font.
#include "actions/specimen.h"
#include "image.h"
#include "installed.h"
#include "io/paths.h"
#include "messages.h"
#include "shape/settings.h"
#include "tafnt/file.h"
#include "tafnt/load.h"

namespace tafnt::gimp {
namespace {

namespace new_font {

enum Field { height, font_file, size, codepage, installed };

constexpr Parameter parameters[] = {
    {Parameter::Kind::number, "height", "Blank font's _height:", "The rows of a blank font", 1,
     max_extent, 11},
    {Parameter::Kind::file, "font-file", "Or a _file:",
     "A font of any format; none for a blank font. In a script, also an installed font's name"},
    {Parameter::Kind::number, "size",
     "_Size in pixels:", "The em size or bitmap strike; 0 chooses one", 0, max_size, 0},
    {Parameter::Kind::codepage, "codepage", "Code _page:",
     "What the font's bytes stand for, such as cp1251. An empty name is the font's own"},
};

constexpr Parameter dialog_only[] = {
    {Parameter::Kind::choice, "installed",
     "Or an _installed font:", "Type the start of its name, or pick it"},
};

Typeface make(const Values& values, Notices& notices) {
  LoadOptions options;
  if (!values[codepage].text.empty()) options.codepage = &parse_codepage(values[codepage].text);
  if (values[size].number != 0) options.size = values[size].number;
  std::string path = values[font_file].text;
  if (path.empty()) {
    return blank_font(values[height].number,
                      options.codepage ? *options.codepage : default_codepage());
  }
  if (!is_present(to_path(path)) && installed_fonts().contains(path)) {
    const InstalledFont& font = installed_fonts().at(path);
    if (font.face != 0) options.face = font.face;
    options.face_name = font.style;
    path = font.file;
  }
  Typeface face;
  const auto failure = failure_of(path.c_str(), [&] {
    face = load_typeface(read_file(to_path(path)).bytes(), notices, options);
  });
  if (failure) throw Error(Error::Kind::refused, *failure);
  return face;
}

Image run(Image /*image*/, const Values& values) {
  Notices notices;
  const Typeface face = make(values, notices);
  tell(values[font_file].text.c_str(), notices);
  return new_grid_image(face);
}

/// An installed font takes the file's place, as in a script.
Values settled(Values values) {
  const std::string& name = values[installed].text;
  if (name.empty()) return values;
  if (!installed_fonts().contains(name)) {
    throw Error(Error::Kind::bad_value, "no installed font has this name");
  }
  values[font_file].text = name;
  return values;
}

std::optional<Done> ask(Image /*image*/) {
  Form form(new_font_action, "New Total Annihilation Font",
            "Make a blank font, or start from an installed font or a font file. "
            "A size of 0 chooses one.",
            "_OK", dialog_only);
  std::vector<std::string> names;
  for (const auto& [name, font] : installed_fonts()) names.push_back(name);
  form.set_choices(installed, names);
  form.allow_no_codepage(codepage, "The font's own");
  form.on_change = [&] {
    const Values values = form.values();
    const bool is_blank = values[installed].text.empty() && values[font_file].text.empty();
    form.enable(font_file, values[installed].text.empty());
    form.enable(height, is_blank);
    form.enable(size, !is_blank);
    if (is_blank) return;
    Notices notices;
    const Typeface face = make(settled(values), notices);
    form.show_status("The font will have " + size_in_words(face) + '.');
    show_specimen(form, face, code_range('0', 0xFF));
    std::erase_if(notices,
                  [](const Notice& notice) { return notice.level == Notice::Level::note; });
    form.show_notices(notices);
  };
  std::optional<Done> done = form.run([&](const Values& values) {
    Notices shown_already;
    return new_grid_image(make(settled(values), shown_already));
  });
  if (done) done->values = settled(done->values);
  return done;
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
