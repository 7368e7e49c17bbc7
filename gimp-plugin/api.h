// The few calls in which libgimp 2.10 and 3 differ, as far as the shared code needs them.
#pragma once

#include <libgimp/gimp.h>

#include <cstdint>
#include <span>
#include <vector>

namespace tafnt::gimp {

#if GIMP_MAJOR_VERSION >= 3

using Image = GimpImage*;
using Layer = GimpLayer*;
inline constexpr std::nullptr_t none = nullptr;

inline GimpItem* item(Layer layer) { return GIMP_ITEM(layer); }
inline GimpDrawable* drawable(Layer layer) { return GIMP_DRAWABLE(layer); }
inline int width_of(Image image) { return gimp_image_get_width(image); }
inline int height_of(Image image) { return gimp_image_get_height(image); }
inline GimpImageBaseType type_of(Image image) { return gimp_image_get_base_type(image); }

inline void set_palette(Image image, std::span<std::uint8_t> rgb) {
  gimp_palette_set_colormap(gimp_image_get_palette(image), babl_format("R'G'B' u8"), rgb.data(),
                            rgb.size());
}

inline std::vector<Layer> layers_of(Image image) {
  g_autofree Layer* list = gimp_image_get_layers(image);
  std::vector<Layer> layers;
  for (Layer* each = list; each && *each; ++each) layers.push_back(*each);
  return layers;
}

#else

using Image = gint32;
using Layer = gint32;
inline constexpr gint32 none = -1;

inline gint32 item(Layer layer) { return layer; }
inline gint32 drawable(Layer layer) { return layer; }
inline int width_of(Image image) { return gimp_image_width(image); }
inline int height_of(Image image) { return gimp_image_height(image); }
inline GimpImageBaseType type_of(Image image) { return gimp_image_base_type(image); }

inline void set_palette(Image image, std::span<std::uint8_t> rgb) {
  gimp_image_set_colormap(image, rgb.data(), static_cast<gint>(rgb.size() / 3));
}

inline std::vector<Layer> layers_of(Image image) {
  gint count = 0;
  g_autofree Layer* list = gimp_image_get_layers(image, &count);
  return {list, list + count};
}

#endif

}  // namespace tafnt::gimp
