#include "visible.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/grid/layout.h"
#include "stack.h"

namespace tafnt::gimp {
namespace {

std::vector<Color> composite_of(Image copy) {
  const Layer visible = given(gimp_layer_new_from_visible(copy, copy, "Visible"));
  gimp_image_insert_layer(copy, visible, none, 0);
  const Finally remove([&] { gimp_image_remove_layer(copy, visible); });
  return pixels_of(visible, width_of(copy), height_of(copy));
}

/// In an indexed image, soft paint on paper snaps to the cells' blue, and then looks like a hole
/// through which the backdrop shows. This gives it the frame's blue, which is read as soft paint.
void mark_soft_paint(Image copy, std::vector<Color>& pixels) {
  constexpr Color cell = grid::colors[grid::tone::cell];
  constexpr Color frame = grid::colors[grid::tone::frame];
  const auto is_in_a_box = [&](Color left, Color right) {
    return left == cell && right != cell && right != frame &&
           right != grid::colors[grid::tone::hint];
  };
  if (std::ranges::adjacent_find(pixels, is_in_a_box) == pixels.end()) return;
  gimp_item_set_visible(item(layers_of(copy).back()), FALSE);
  const std::vector<Color> above = composite_of(copy);
  if (above.front().a != 0) return;  // That was not the backdrop.
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    if (above[i] == cell) pixels[i] = frame;
  }
}

}  // namespace

std::vector<Color> visible_pixels(Image image) {
  const int width = width_of(image);
  const int height = height_of(image);
  if (std::max(width, height) > grid::max_side) {
    throw Error(
        Error::Kind::wrong_format,
        fmt::format("this picture is not a font grid, or is too far enlarged: it is {} x {} "
                    "pixels, and the limit is {} a side",
                    width, height, grid::max_side));
  }
  const Image copy = given(gimp_image_duplicate(image));
  const Finally delete_copy([&] { gimp_image_delete(copy); });
  gimp_image_undo_disable(copy);
  anchor_floating_selection(copy);
  // Or the composite would snap to the palette, and soft black could turn blue.
  if (type_of(image) != GIMP_RGB) gimp_image_convert_rgb(copy);
  std::vector<Color> pixels = composite_of(copy);
  if (type_of(image) == GIMP_INDEXED) mark_soft_paint(copy, pixels);
  return pixels;
}

std::optional<Picture> visible_indexes(Image image) {
  // babl takes a tenth of a second over each indexed layer, whatever its size.
  constexpr int least_area = 4'000'000;
  const int width = width_of(image);
  const int height = height_of(image);
  if (type_of(image) != GIMP_INDEXED || std::max(width, height) > grid::max_side ||
      width * height < least_area) {
    return std::nullopt;
  }
  const std::vector<Layer> stack = simple_stack(image);
  if (stack.empty()) return std::nullopt;
  Picture picture(width, height, palette_of(image));
  // Above the backdrop, the cells' blue may be soft paint.
  const std::vector<Color>& palette = picture.palette();
  const Color cell = grid::colors[grid::tone::cell];
  if (std::ranges::count(palette, cell) != 1) return std::nullopt;
  const auto blue = static_cast<std::uint8_t>(std::ranges::find(palette, cell) - palette.begin());
  lay_over(picture, stack.back(), std::nullopt);
  for (auto layer = stack.rbegin() + 1; layer != stack.rend(); ++layer) {
    if (!lay_over(picture, *layer, blue)) return std::nullopt;
  }
  return picture;
}

std::size_t look_of(Image image) {
  constexpr int largest_thumbnail = 1024;
  GdkPixbuf* small = gimp_image_get_thumbnail(image, std::min(width_of(image), largest_thumbnail),
                                              std::min(height_of(image), largest_thumbnail),
                                              GIMP_PIXBUF_KEEP_ALPHA);
  if (!small) return 0;
  const Finally release([&] { g_object_unref(small); });
  return std::hash<std::string_view>()(
      as_text({gdk_pixbuf_get_pixels(small), gdk_pixbuf_get_byte_length(small)}));
}

}  // namespace tafnt::gimp
