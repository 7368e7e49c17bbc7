#include "draw/painter.h"

#include "core/menu.h"
#include "core/message.h"

namespace tafnt {

Painter::Painter(const Typeface& face, std::vector<Color> palette, Color (*color_of)(std::uint8_t))
    : face_(face), palette_(std::move(palette)) {
  if (!face.is_menu()) return;
  const std::size_t others = palette_.size();
  for (const Shape& glyph : face.glyphs) {
    for_each_pixel(glyph, [&](int, int, std::uint8_t shade) {
      if (indexes_[shade] != 0) return;
      if (palette_.size() == indexes_.size()) {
        throw Error(Error::Kind::refused, fmt::format("this picture has room for {} of a font's "
                                                      "colours, and the font has more",
                                                      indexes_.size() - others));
      }
      indexes_[shade] = static_cast<std::uint8_t>(palette_.size());
      palette_.push_back(color_of(shade));
    });
  }
}

Painter::Painter(const Typeface& face, const Style& style)
    : Painter(face, std::vector{style.background, over(style.foreground, style.background)}) {}

Picture Painter::new_picture(std::int64_t width, std::int64_t height) const {
  return {width, height, palette_};
}

void Painter::draw(Picture& picture, const Shape& glyph, int x, int y) const {
  if (!face_.is_menu()) return draw_mask(picture, glyph, x, y, 1);
  const Rect all{0, 0, picture.width(), picture.height()};
  for_each_pixel(glyph, [&](int across, int down, std::uint8_t shade) {
    if (!all.holds(x + across, y + down)) return;
    picture.row(y + down)[x + across] = indexes_[shade];
  });
}

void Painter::draw_cell(Picture& picture, int slot, int x, int y) const {
  const Shape& glyph = face_.glyphs[slot];
  const Shift shift = face_.is_menu() ? shift_from_cell(glyph, face_) : Shift{};
  draw(picture, glyph, x - shift.x, y + face_.ascent - shift.y);
}

void draw_mask(Picture& picture, const Shape& glyph, int x, int y, std::uint8_t bits) {
  const Rect all = Rect{0, 0, picture.width(), picture.height()}.moved(-x, -y);
  if (all.holds(box_of(glyph))) {
    return picture.stamp(glyph.mask, x + glyph.left, y + glyph.top, bits);
  }
  const Shape inside = reboxed(glyph, all & box_of(glyph));
  picture.stamp(inside.mask, x + inside.left, y + inside.top, bits);
}

}  // namespace tafnt
