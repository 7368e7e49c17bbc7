// Font Settings: what cannot be painted.
#include <utility>

#include "actions/action.h"
#include "form.h"
#include "image.h"
#include "messages.h"
#include "shape/settings.h"

namespace tafnt::gimp {
namespace {

namespace settings {

enum Field { y_offset, rows_above, rows_below, cell_width, codepage };

constexpr int keep_in_place = max_y_offset + 1;

constexpr Parameter parameters[] = {
    {Parameter::Kind::number, "y-offset", "_Y offset:",
     "How far above the pen the game draws the top row. In a script, 128 keeps the text in place",
     min_y_offset, keep_in_place, keep_in_place, "", true},
    {Parameter::Kind::number, "rows-above",
     "Add rows _above:", "A negative count removes blank rows", -max_extent, max_extent},
    {Parameter::Kind::number, "rows-below",
     "Add rows _below:", "A negative count removes blank rows", -max_extent, max_extent},
    {Parameter::Kind::number, "cell-width", "Cell _width:",
     "The room for each glyph, which is not part of the font. In a script, 0 keeps it", 0,
     max_extent, 0, "", true},
    {Parameter::Kind::codepage, "codepage", "Code _page:",
     "What the bytes stand for in Preview Text; no glyph moves. In a script, an empty name keeps "
     "it",
     0, 0, 0, "", true},
};

Image apply(Image image, const Values& values, Notices& notices) {
  Grid grid = read_visible(image, notices, OnDamage::salvage);
  Settings settings{{}, values[rows_above].number, values[rows_below].number};
  if (values[y_offset].number != keep_in_place) settings.y_offset = values[y_offset].number;
  if (!values[codepage].text.empty()) settings.codepage = &parse_codepage(values[codepage].text);
  apply_settings(grid.face, settings);
  redraw_grid(image, grid.face,
              values[cell_width].number != 0 ? values[cell_width].number : grid.cell_width);
  return none;
}

Image run(Image image, const Values& values) {
  Notices notices;
  apply(image, values, notices);
  tell(nullptr, notices);
  return none;
}

std::optional<Done> ask(Image image) {
  Notices notices;
  const Grid grid = read_visible(image, notices, OnDamage::salvage);
  Form form(settings_action, "Font Settings",
            "The y offset follows the rows above, so that text stays in place. Other layers are "
            "merged into Glyphs as you see them, and kept hidden.",
            "_OK");
  form.set_range(y_offset, min_y_offset, max_y_offset);
  form.set_range(cell_width, 1, max_extent);
  form.set(y_offset, {grid.face.y_offset, {}});
  form.set(cell_width, {grid.cell_width, {}});
  form.set(codepage, {0, std::string(grid.face.codepage->name)});

  int above = 0;
  form.on_change = [&] {
    const Values values = form.values();
    const int more = values[rows_above].number - std::exchange(above, values[rows_above].number);
    if (more != 0) form.set(y_offset, {values[y_offset].number + more, {}});
    const int height = grid.face.height();
    form.show_status(fmt::format("The height is {}, and will be {}.", height,
                                 height + above + values[rows_below].number));
    form.show_notices(notices);
  };
  return form.run([&](const Values& values) {
    Notices shown_already;
    return apply(image, values, shown_already);
  });
}

}  // namespace settings
}  // namespace

const Action settings_action{
    .name = "plug-in-tafnt-settings",
    .label = "Font _Settings...",
    .menu = font_menu,
    .blurb = "Change a font grid's y offset, rows, cell width and code page",
    .needs_image = true,
    .makes_image = false,
    .parameters = settings::parameters,
    .run = settings::run,
    .ask = settings::ask,
};

}  // namespace tafnt::gimp
