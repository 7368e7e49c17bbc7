#include "api.h"

#include <algorithm>

namespace tafnt::gimp {
namespace {

std::vector<Color> colors_from(const guint8* rgb, int count) {
  std::vector<Color> colors;
  for (; count > 0; --count, rgb += 3) colors.push_back({rgb[0], rgb[1], rgb[2]});
  return colors;
}

Bytes rgb_of(const std::vector<Color>& colors) {
  Bytes rgb;
  for (const Color& color : colors) rgb.insert(rgb.end(), {color.r, color.g, color.b});
  return rgb;
}

#if GIMP_MAJOR_VERSION >= 3

template <typename Item>
std::vector<Layer> take_layers(Item** list) {
  std::vector<Layer> layers;
  for (Item** each = list; each && *each; ++each) layers.push_back(GIMP_LAYER(*each));
  g_free(list);
  return layers;
}

std::string_view content_of(const GimpParasite* parasite) {
  guint32 size = 0;
  const auto* data = static_cast<const char*>(gimp_parasite_get_data(parasite, &size));
  return {data, size};
}

#else

std::string_view content_of(const GimpParasite* parasite) {
  return {static_cast<const char*>(gimp_parasite_data(parasite)),
          static_cast<std::size_t>(gimp_parasite_data_size(parasite))};
}

#endif

}  // namespace

#if GIMP_MAJOR_VERSION >= 3

std::vector<Color> palette_of(Image image) {
  gint count = 0;
  gsize size = 0;
  g_autofree guint8* rgb = gimp_palette_get_colormap(gimp_image_get_palette(image),
                                                     babl_format("R'G'B' u8"), &count, &size);
  return colors_from(rgb, count);
}

void set_palette(Image image, const std::vector<Color>& palette) {
  Bytes rgb = rgb_of(palette);
  gimp_palette_set_colormap(gimp_image_get_palette(image), babl_format("R'G'B' u8"), rgb.data(),
                            rgb.size());
}

std::vector<Layer> layers_of(Image image) { return take_layers(gimp_image_get_layers(image)); }

std::vector<Layer> children_of(Layer group) {
  return take_layers(gimp_item_get_children(item(group)));
}

Layer parent_of(Layer layer) { return GIMP_LAYER(gimp_item_get_parent(item(layer))); }

Rect box_of(Layer layer) {
  gint x = 0;
  gint y = 0;
  GimpDrawable* const pixels = drawable(layer);
  gimp_drawable_get_offsets(pixels, &x, &y);
  return Rect{0, 0, gimp_drawable_get_width(pixels), gimp_drawable_get_height(pixels)}.moved(x, y);
}

bool has_filters(Layer layer) {
  g_autofree GimpDrawableFilter** filters = gimp_drawable_get_filters(drawable(layer));
  return filters && *filters;
}

bool is_only_pixels(Layer layer) { return G_OBJECT_TYPE(layer) == GIMP_TYPE_LAYER; }

#else

std::vector<Color> palette_of(Image image) {
  gint count = 0;
  g_autofree guint8* rgb = gimp_image_get_colormap(image, &count);
  return colors_from(rgb, count);
}

void set_palette(Image image, const std::vector<Color>& palette) {
  gimp_image_set_colormap(image, rgb_of(palette).data(), static_cast<gint>(palette.size()));
}

std::vector<Layer> layers_of(Image image) {
  gint count = 0;
  g_autofree Layer* list = gimp_image_get_layers(image, &count);
  return {list, list + count};
}

std::vector<Layer> children_of(Layer group) {
  gint count = 0;
  g_autofree Layer* list = gimp_item_get_children(group, &count);
  return {list, list + count};
}

Layer parent_of(Layer layer) { return gimp_item_get_parent(layer); }

Rect box_of(Layer layer) {
  gint x = 0;
  gint y = 0;
  gimp_drawable_offsets(layer, &x, &y);
  return Rect{0, 0, gimp_drawable_width(layer), gimp_drawable_height(layer)}.moved(x, y);
}

bool has_filters(Layer /*layer*/) { return false; }

bool is_only_pixels(Layer layer) { return !gimp_item_is_text_layer(layer); }

#endif

std::vector<std::string> take_texts(GimpParasite* parasite) {
  if (!parasite) return {};
  std::vector<std::string> texts(1);
  for (const char c : content_of(parasite)) {
    if (c == '\0') {
      texts.emplace_back();
    } else {
      texts.back() += c;
    }
  }
  gimp_parasite_free(parasite);
  return texts;
}

}  // namespace tafnt::gimp
