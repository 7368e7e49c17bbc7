#include "shape/menu_fit.h"

#include <algorithm>

#include "core/menu.h"
#include "core/menu_look.h"
#include "core/message.h"
#include "core/strokes.h"

namespace tafnt {
namespace {

Shape hollow_box(const Rect& capitals, int wider) {
  const int height = std::max(capitals.height(), 3);
  const int width = std::max(height * 3 / 4, 3) + wider;
  Shape box{width, 0, capitals.bottom - height, Bitmap(width, height)};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (x == 0 || y == 0 || x == width - 1 || y == height - 1) box.mask.set_ink(x, y);
    }
  }
  return box;
}

/// Has the game draw the foot of the capitals `drop` rows below the pen.
void put_capitals_at(Typeface& face, const Frame& own, int drop) {
  face.y_offset = own.baseline - drop;
}

void dress(Typeface& face, const Frame& own, const std::optional<Frame>& model, Notices& notices) {
  const MenuLook look(model && model->menu ? *model->menu : retail_style());
  const MenuStyle& style = look.style();
  if (!ink_of(face.glyphs[0]).empty()) {
    notices.warn("left out glyph 0x00: in a menu font that is the box of a missing letter");
  }
  face.glyphs[0] = {};
  const int foot = own.baseline - face.ascent;
  face.glyphs[placeholder_slot] = {};
  const int space = model && model->menu ? model->space : 0;
  for (Shape& glyph : face.glyphs) {
    if (!glyph) continue;
    const bool is_space = ink_of(glyph).empty() && glyph.advance == own.space;
    glyph = look.dressed(glyph);
    if (is_space) glyph.advance = space != 0 ? space : glyph.advance + 1;
  }
  // A letter that drew the same, as a square O can, would pass for a missing one.
  Shape box;
  const auto is_the_box = [&](const Shape& glyph) { return same_drawing(glyph, box); };
  for (int wider = 0; !box || std::ranges::any_of(face.glyphs, is_the_box); ++wider) {
    box = look.dressed(hollow_box({0, foot - own.cap_height, 1, foot}, wider));
  }
  face.glyphs[placeholder_slot] = std::move(box);
  face.glyphs[' '] = {face.glyphs[' '].advance};  // The game never draws it.
  face.tones = Tones::palette;
  face.first_code = face.reserved = 0;
  const int letter_height = own.cap_height + (style.outline ? 2 : 0);
  face.menu_height = std::max({style.height, letter_height, ink_of(face.glyphs['I']).height()});
  put_capitals_at(face, own, face.menu_height);  // As in the retail fonts.
}

void require_frame_size(const Shape& glyph, int slot) {
  const int extent = std::max(glyph.advance, glyph.mask.height());
  if (extent <= max_extent) return;
  throw Error(Error::Kind::refused, Place::line(glyph.line),
              fmt::format("glyph {} would measure {} pixels, and a TA glyph is at most {}",
                          slot_name(slot), extent, max_extent));
}

}  // namespace

void fit_menu(Typeface& face, const Request& request, Notices& notices) {
  const std::optional<Frame> model = request.frame();
  const bool changes_rows = !face.is_menu() || model;
  const Frame own = changes_rows ? frame_of(face) : Frame{};
  if (!face.is_menu()) {
    dress(face, own, model, notices);
  } else if (request.height) {
    notices.note("a menu font has no cells, so its height stays as it is", {}, {Remedy::scale});
  }
  if (model) put_capitals_at(face, own, model->baseline - model->y_offset);
  if (model && std::abs(model->cap_height - own.cap_height) > 1 && !request.size) {
    notices.warn(
        fmt::format("the capitals have {} and the other font's have {}; a bitmap font "
                    "cannot be drawn at another size",
                    counted(own.cap_height, "row"), model->cap_height));
  }
  require_range("the height of a menu font's I", face.menu_height, 1, max_menu_height);

  const CodeSet wanted = request.wanted();
  for (int slot = 0; slot < slot_count; ++slot) {
    Shape& glyph = face.glyphs[slot];
    if (slot < code_count && !wanted[slot]) glyph = {};
    if (!glyph) continue;
    // A frame is as wide as its advance.
    glyph.advance = std::max({glyph.advance + request.spacing, ink_of(glyph).width(), 1});
    require_frame_size(glyph, slot);
  }
  if (changes_rows) settle_menu_rows(face);
  face.y_offset = request.y_offset.value_or(face.y_offset);
}

void make_plain(Typeface& face, Notices& notices) {
  const MenuLook look(style_of(face));
  // Half-covered pixels would close the counters, so they stay only where a stroke needs them.
  constexpr int seen = 85;
  constexpr int strong = 150;
  Rect all_ink{0, -1, 1, 0};
  for (Shape& glyph : face.glyphs) {
    Shape coverage = look.undressed(glyph);
    // Some signs are drawn in dark shades alone.
    const std::uint8_t most = coverage.shades.empty() ? 0 : std::ranges::max(coverage.shades);
    for (std::uint8_t& shade : coverage.shades) shade = most == 0 ? 0 : shade * 255 / most;
    if (most != 0) glyph.mask = unbroken_ink(coverage.shades, glyph.mask.width(), seen, strong);
    glyph.shades.clear();
    const Shift shift = shift_from_cell(glyph, face);
    glyph.left -= shift.x;
    glyph.top -= shift.y;
    all_ink = all_ink | ink_of(glyph);
  }
  face.y_offset -= face.ascent + all_ink.top;
  face.ascent = -all_ink.top;
  face.descent = all_ink.bottom;
  face.tones = Tones::ink;
  face.menu_height = 0;
  face.origin.file.reset();
  notices.note("a menu font gives only the face of its letters, without their outline and shades");
}

}  // namespace tafnt
