#include "draw/painter.h"

namespace tafnt {

Painter::Painter(const Typeface& /*face*/, std::vector<Color> palette, std::uint8_t ink)
    : palette_(std::move(palette)), ink_(ink) {}

Painter::Painter(const Typeface& face, const Style& style)
    : Painter(face, std::vector{style.background, over(style.foreground, style.background)}) {}

Picture Painter::new_picture(std::int64_t width, std::int64_t height) const {
  return {width, height, palette_};
}

void Painter::draw(Picture& picture, const Shape& glyph, int x, int y) const {
  draw_mask(picture, glyph, x, y, ink_);
}

void draw_mask(Picture& picture, const Shape& glyph, int x, int y, std::uint8_t bits) {
  const Rect all = Rect{0, 0, picture.width(), picture.height()}.moved(-x, -y);
  if (all.holds(box_of(glyph)))
    return picture.stamp(glyph.mask, x + glyph.left, y + glyph.top, bits);
  const Shape inside = reboxed(glyph, all & box_of(glyph));
  picture.stamp(inside.mask, x + inside.left, y + inside.top, bits);
}

}  // namespace tafnt
