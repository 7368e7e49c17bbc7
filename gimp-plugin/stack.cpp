#include "stack.h"

#include <string_view>

namespace tafnt::gimp {
namespace {

bool is_named(Layer layer, std::string_view name) {
  g_autofree char* own = gimp_item_get_name(item(layer));
  const std::string_view whole = own ? own : "";
  return whole.substr(0, whole.rfind(" #")) == name;
}

/// Whether a layer or group shows its pixels as they are. A locked one cannot have been painted on.
bool is_plainly_seen(Layer layer) {
  const GimpLayerMode mode = gimp_layer_get_mode(layer);
  const bool normal = mode == GIMP_LAYER_MODE_NORMAL || mode == GIMP_LAYER_MODE_NORMAL_LEGACY ||
                      mode == GIMP_LAYER_MODE_PASS_THROUGH;
  const bool locked_backdrop = is_named(layer, backdrop_name) &&
                               gimp_item_get_lock_content(item(layer)) &&
                               !gimp_item_is_group(item(layer));
  const bool whole = gimp_item_get_visible(item(layer)) && gimp_layer_get_opacity(layer) >= 100;
  return normal && (whole || locked_backdrop) && gimp_layer_get_mask(layer) == none &&
         !has_filters(layer);
}

Layer find_among(const std::vector<Layer>& layers, const char* name) {
  for (const Layer layer : layers) {
    if (!is_plainly_seen(layer)) continue;
    if (gimp_item_is_group(item(layer))) {
      if (const Layer found = find_among(children_of(layer), name); found != none) return found;
    } else if (is_named(layer, name) && is_only_pixels(layer)) {
      return layer;
    }
  }
  return none;
}

bool holds(Layer group, Layer layer) {
  while (layer != none && layer != group) layer = parent_of(layer);
  return layer != none;
}

void hide_among(const std::vector<Layer>& layers, Layer first, Layer second) {
  for (const Layer layer : layers) {
    if (!holds(layer, first) && !holds(layer, second)) {
      gimp_item_set_visible(item(layer), FALSE);
    } else if (gimp_item_is_group(item(layer))) {
      hide_among(children_of(layer), first, second);
    }
  }
}

}  // namespace

Layer find_plain_layer(Image image, const char* name) { return find_among(layers_of(image), name); }

void hide_all_but(Image image, Layer first, Layer second) {
  hide_among(layers_of(image), first, second);
}

Position remove_layer(Image image, Layer layer, Position otherwise) {
  if (layer == none) return otherwise;
  const Position position{parent_of(layer), gimp_image_get_item_position(image, item(layer))};
  gimp_image_remove_layer(image, layer);
  return position;
}

}  // namespace tafnt::gimp
