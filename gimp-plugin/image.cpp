#include "image.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

namespace tafnt::gimp {
namespace {

constexpr const char* glyphs_name = "Glyphs";
constexpr const char* backdrop_name = "Backdrop";

using Buffer = std::unique_ptr<GeglBuffer, decltype(&g_object_unref)>;

/// libgimp returns nothing where it fails, and has then told the user why.
template <typename Handle>
Handle given(Handle handle) {
  if (handle == none) throw Error(Error::Kind::system, "GIMP could not make an image or layer");
  return handle;
}

/// Runs `step` when it goes out of scope.
template <typename Step>
struct Finally {
  explicit Finally(Step last) : step(last) {}
  Finally(const Finally&) = delete;
  Finally& operator=(const Finally&) = delete;
  ~Finally() { step(); }

  Step step;
};

Buffer buffer_of(Layer layer) {
  Buffer buffer(gimp_drawable_get_buffer(drawable(layer)), g_object_unref);
  if (!buffer) throw Error(Error::Kind::system, "GIMP did not give access to the pixels");
  return buffer;
}

void use_palette(Image image, const Picture& picture) {
  Bytes rgb;
  for (const Color& color : picture.palette()) rgb.insert(rgb.end(), {color.r, color.g, color.b});
  set_palette(image, rgb);
}

GimpImageType layer_type(GimpImageBaseType base, bool alpha) {
  if (base == GIMP_RGB) return alpha ? GIMP_RGBA_IMAGE : GIMP_RGB_IMAGE;
  if (base == GIMP_GRAY) return alpha ? GIMP_GRAYA_IMAGE : GIMP_GRAY_IMAGE;
  return alpha ? GIMP_INDEXEDA_IMAGE : GIMP_INDEXED_IMAGE;
}

/// Each index, then its alpha.
Bytes indexed_pixels(const Picture& picture, std::size_t first_clear) {
  Bytes pixels(2 * picture.pixels().size());
  std::uint8_t* out = pixels.data();
  for (const std::uint8_t index : picture.pixels()) {
    *out++ = index < first_clear ? index : tone::paper;
    *out++ = index < first_clear ? 255 : 0;
  }
  return pixels;
}

std::vector<Color> color_pixels(const Picture& picture, std::size_t first_clear) {
  std::vector<Color> pixels;
  pixels.reserve(picture.pixels().size());
  for (const std::uint8_t index : picture.pixels()) {
    pixels.push_back(index < first_clear ? picture.palette()[index] : Color{255, 255, 255, 0});
  }
  return pixels;
}

/// Adds a top layer that shows the indices of `picture` below `first_clear`. Only if that is not
/// all of them does the layer have alpha. In an indexed image the indices are kept as they are.
Layer add_layer(Image image, const char* name, const Picture& picture,
                std::size_t first_clear = 256) {
  const GimpImageBaseType base = type_of(image);
  const bool alpha = first_clear < picture.palette().size();
  const GimpImageType type = layer_type(base, alpha);
  const GeglRectangle all{0, 0, picture.width(), picture.height()};
  const Layer layer =
      given(gimp_layer_new(image, name, all.width, all.height, type, 100, GIMP_LAYER_MODE_NORMAL));
  gimp_image_insert_layer(image, layer, none, 0);

  const Buffer buffer = buffer_of(layer);
  const auto set = [&](const Babl* format, const void* pixels) {
    gegl_buffer_set(buffer.get(), &all, 0, format, pixels, GEGL_AUTO_ROWSTRIDE);
    gegl_buffer_flush(buffer.get());
    gimp_drawable_update(drawable(layer), 0, 0, all.width, all.height);
  };
  // babl could map colours to a palette too, but takes a third of a second to work out how.
  if (base != GIMP_INDEXED) {
    set(babl_format("R'G'B'A u8"), color_pixels(picture, first_clear).data());
  } else if (alpha) {
    set(gegl_buffer_get_format(buffer.get()), indexed_pixels(picture, first_clear).data());
  } else {
    set(gegl_buffer_get_format(buffer.get()), picture.pixels().data());
  }
  return layer;
}

void add_grid_layers(Image image, const Picture& grid, GridLayout layout) {
  const Layer backdrop = add_layer(image, backdrop_name, draw_backdrop(layout));
  gimp_item_set_lock_content(item(backdrop), TRUE);
  gimp_item_set_lock_position(item(backdrop), TRUE);
  add_layer(image, glyphs_name, grid, tone::cell);
}

/// `add_layers` fills the image, outside its undo history.
template <typename AddLayers>
Image new_indexed_image(const Picture& picture, const AddLayers& add_layers) {
  const Image image = given(gimp_image_new(picture.width(), picture.height(), GIMP_INDEXED));
  gimp_image_undo_disable(image);
  add_layers(image);
  // Last, because babl builds large tables for each buffer whose image has a palette.
  use_palette(image, picture);
  gimp_image_undo_enable(image);
  gimp_image_clean_all(image);
  return image;
}

void anchor_floating_selection(Image image) {
  if (const Layer floating = gimp_image_get_floating_sel(image); floating != none) {
    gimp_floating_sel_anchor(floating);
  }
}

/// Whether all that a layer of ours holds can be seen, and so has been read.
bool is_redrawn(Layer layer) {
  g_autofree char* name = gimp_item_get_name(item(layer));
  if (g_strcmp0(name, backdrop_name) == 0) return true;
  return g_strcmp0(name, glyphs_name) == 0 && gimp_item_get_visible(item(layer)) &&
         gimp_layer_get_opacity(layer) >= 100 && gimp_layer_get_mask(layer) == none;
}

}  // namespace

void start_gegl() {
  // We use only buffers, and loading GEGL's operations would take most of our run time.
  g_setenv("GEGL_PATH", G_DIR_SEPARATOR_S "no-operations", TRUE);
  gegl_init(nullptr, nullptr);
  // Each tile passes through once, so a large cache would only cost fresh memory.
  g_object_set(gegl_config(), "tile-cache-size", guint64{8} << 20, nullptr);
}

Image new_grid_image(const Font& font) {
  const GridLayout layout = GridLayout::of(font);
  const Picture grid = draw_grid(font, layout.cell_width);
  return new_indexed_image(grid, [&](Image image) { add_grid_layers(image, grid, layout); });
}

void redraw_grid(Image image, const Font& font, int cell_width) {
  const Picture grid = draw_grid(font, cell_width);  // Any refusal comes before any change.

  gimp_image_undo_group_start(image);
  const Finally end_group([&] { gimp_image_undo_group_end(image); });
  anchor_floating_selection(image);
  for (const Layer layer : layers_of(image)) {
    if (is_redrawn(layer)) {
      gimp_image_remove_layer(image, layer);
    } else {
      gimp_item_set_visible(item(layer), FALSE);
    }
  }
  gimp_image_resize(image, grid.width(), grid.height(), 0, 0);
  if (type_of(image) == GIMP_INDEXED) use_palette(image, grid);
  add_grid_layers(image, grid, {cell_width, font.height});
}

Grid read_visible(Image image, Notices& notices, OnDamage on_damage) {
  const GeglRectangle all{0, 0, width_of(image), height_of(image)};
  if (std::max(all.width, all.height) > max_grid_side) {
    throw Error(Error::Kind::wrong_format,
                fmt::format("this picture is not a font grid, or is a scaled one: it is {} x {} "
                            "pixels, and a grid is at most {} a side",
                            all.width, all.height, max_grid_side));
  }
  const Image copy = given(gimp_image_duplicate(image));
  const Finally delete_copy([&] { gimp_image_delete(copy); });
  gimp_image_undo_disable(copy);
  anchor_floating_selection(copy);
  // Or the composite would snap to the palette, and soft black could turn blue.
  if (type_of(image) != GIMP_RGB) gimp_image_convert_rgb(copy);
  const Layer visible = given(gimp_layer_new_from_visible(copy, copy, "Visible"));
  gimp_image_insert_layer(copy, visible, none, 0);

  std::vector<Color> pixels(static_cast<std::size_t>(all.width) * all.height);
  gegl_buffer_get(buffer_of(visible).get(), &all, 1, babl_format("R'G'B'A u8"), pixels.data(),
                  GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  return read_grid({all.width, all.height, pixels.data()}, notices, on_damage);
}

Image new_picture_image(const Picture& picture, const char* layer_name) {
  return new_indexed_image(picture, [&](Image image) { add_layer(image, layer_name, picture); });
}

}  // namespace tafnt::gimp
