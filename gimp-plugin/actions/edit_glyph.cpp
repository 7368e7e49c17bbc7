// Edit Glyph: copy, shift and widths.
#include "actions/specimen.h"
#include "image.h"
#include "messages.h"
#include "shape/glyph_edit.h"

namespace tafnt::gimp {
namespace {

namespace edit_glyph {

enum Field { characters, copy_from, fit, right, down, width };

constexpr Parameter parameters[] = {
    {Parameter::Kind::text, "characters", "C_haracters:",
     "Type them, or their codes as in 0x41-0x5A. None means the cells under the selection"},
    {Parameter::Kind::text, "copy-from",
     "Copy _from:", "The character whose glyph replaces theirs; none to keep it"},
    {Parameter::Kind::toggle, "fit",
     "Fit width to _ink:", "Give the ink the gaps that the font's letters usually have", 0, 1},
    {Parameter::Kind::number, "shift-right", "Shift _right:", "A negative count shifts left",
     -max_extent, max_extent},
    {Parameter::Kind::number, "shift-down", "Shift _down:", "A negative count shifts up",
     -max_extent, max_extent},
    {Parameter::Kind::number, "width", "_Width:", "With the gap; 0 leaves it to the other steps", 0,
     max_extent},
};

/// Returns the cells that it has worked on.
SlotSet edit(Image image, Grid& grid, const Values& values) {
  const CodePage& page = *grid.face.codepage;
  const SlotSet slots = values[characters].text.empty()
                            ? selected_cells(image, grid)
                            : slots_named(values[characters].text, page);
  if (slots.none()) {
    throw Error(Error::Kind::bad_value, "type a character, or select some cells first");
  }

  GlyphEdit steps{{}, values[fit].number != 0, values[right].number, values[down].number, {}};
  if (values[width].number != 0) steps.width = values[width].number;
  const SlotSet source = slots_named(values[copy_from].text, page);
  if (source.count() > 1) {
    throw Error(Error::Kind::bad_value, "only one character can be copied from");
  }
  for (int slot = 0; slot < slot_count; ++slot) {
    if (source[slot]) steps.copy_from = slot;
  }
  edit_glyphs(grid.face, slots, steps);
  return slots;
}

Image run(Image image, const Values& values) {
  Notices notices;
  Grid grid = read_visible(image, notices);
  edit(image, grid, values);
  update_grid(image, grid.face, grid.cell_width);
  std::erase_if(notices,
                [](const Notice& notice) { return notice.remedy.kind == Remedy::fit_glyph; });
  tell(nullptr, notices);
  return none;
}

std::optional<Done> ask(Image image) {
  Notices unheard;
  const Grid before = read_visible(image, unheard);
  Form form(edit_glyph_action, "Edit Glyph",
            "Type the characters to change, or leave that empty for the selected cells. The steps "
            "are taken from top to bottom.",
            "_OK");
  form.on_change = [&] {
    if (form.values()[characters].text.empty() && selected_cells(image, before).none()) return;
    Grid grid = before;
    const SlotSet slots = edit(image, grid, form.values());
    std::string status = "Cell " + slot_list(slots, *grid.face.codepage);
    for (int slot = 0; slot < slot_count && slots.count() == 1; ++slot) {
      if (!slots[slot]) continue;
      const int advance = grid.face.glyphs[slot].advance;
      status +=
          advance == 0 ? ", which is empty" : fmt::format(", {} wide", counted(advance, "pixel"));
    }
    form.show_status(status);
    show_specimen(form, grid.face, codes_where([&](int code) { return slots[code]; }));
  };
  return form.run([&](const Values& values) { return run(image, values); });
}

}  // namespace edit_glyph
}  // namespace

const Action edit_glyph_action{
    .name = "plug-in-tafnt-glyph",
    .label = "_Edit Glyph...",
    .menu = font_menu,
    .blurb = "Copy or shift a glyph of a font grid, or set its width",
    .needs_image = true,
    .makes_image = false,
    .parameters = edit_glyph::parameters,
    .run = edit_glyph::run,
    .ask = edit_glyph::ask,
};

}  // namespace tafnt::gimp
