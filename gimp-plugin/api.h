// The calls in which libgimp 2.10 and 3 differ, as far as the shared code needs them.
#pragma once

#include <libgimp/gimp.h>

#include <string>
#include <vector>

#include "core/rect.h"
#include "tafnt/picture.h"

namespace tafnt::gimp {

#if GIMP_MAJOR_VERSION >= 3

using Image = GimpImage*;
using Layer = GimpLayer*;
inline constexpr std::nullptr_t none = nullptr;

inline GimpItem* item(Layer layer) { return GIMP_ITEM(layer); }
inline GimpDrawable* drawable(Layer layer) { return GIMP_DRAWABLE(layer); }
inline GimpDrawable* drawable(GimpSelection* selection) { return GIMP_DRAWABLE(selection); }
inline int width_of(Image image) { return gimp_image_get_width(image); }
inline int height_of(Image image) { return gimp_image_get_height(image); }
inline GimpImageBaseType type_of(Image image) { return gimp_image_get_base_type(image); }

#else

using Image = gint32;
using Layer = gint32;
inline constexpr gint32 none = -1;

inline gint32 item(Layer layer) { return layer; }
inline gint32 drawable(Layer layer) { return layer; }
inline int width_of(Image image) { return gimp_image_width(image); }
inline int height_of(Image image) { return gimp_image_height(image); }
inline GimpImageBaseType type_of(Image image) { return gimp_image_base_type(image); }

#endif

std::vector<Color> palette_of(Image image);
void set_palette(Image image, const std::vector<Color>& palette);

/// False in a GIMP that runs without its windows.
inline bool has_display() {
  const char* name = gimp_display_name();
  return name && *name;
}

/// Top first.
std::vector<Layer> layers_of(Image image);
std::vector<Layer> children_of(Layer group);
Layer parent_of(Layer layer);
Rect box_of(Layer layer);

bool has_filters(Layer layer);

/// False for a layer that is made from text, a path or a linked file.
bool is_only_pixels(Layer layer);

/// The texts that a parasite holds, with NUL between them. Frees the parasite, which may be null.
std::vector<std::string> take_texts(GimpParasite* parasite);

}  // namespace tafnt::gimp
