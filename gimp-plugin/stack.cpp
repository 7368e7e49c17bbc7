#include "stack.h"

#include <string_view>

namespace tafnt::gimp {
namespace {

bool is_named(Layer layer, std::string_view name) {
  g_autofree char* own = gimp_item_get_name(item(layer));
  const std::string_view whole = own ? own : "";
  return whole.substr(0, whole.rfind(" #")) == name;
}

/// Whether nothing changes a layer's or a group's pixels on their way to the screen.
bool is_unaltered(Layer layer) {
  const GimpLayerMode mode = gimp_layer_get_mode(layer);
  const bool normal = mode == GIMP_LAYER_MODE_NORMAL || mode == GIMP_LAYER_MODE_NORMAL_LEGACY ||
                      mode == GIMP_LAYER_MODE_PASS_THROUGH;
  return normal && gimp_layer_get_mask(layer) == none && !has_filters(layer);
}

bool is_fully_shown(Layer layer) {
  return gimp_item_get_visible(item(layer)) && gimp_layer_get_opacity(layer) >= 100;
}

/// Whether a layer or group shows its pixels as they are. A locked one cannot have been painted on.
bool is_plainly_seen(Layer layer) {
  const bool locked_backdrop = is_named(layer, backdrop_name) &&
                               gimp_item_get_lock_content(item(layer)) &&
                               !gimp_item_is_group(item(layer));
  return is_unaltered(layer) && (is_fully_shown(layer) || locked_backdrop);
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

std::vector<Layer> simple_stack(Image image) {
  if (gimp_image_get_floating_sel(image) != none) return {};
  std::vector<Layer> stack;
  for (const Layer layer : layers_of(image)) {
    if (!gimp_item_get_visible(item(layer))) continue;
    const GimpLayerCompositeMode mode = gimp_layer_get_composite_mode(layer);
    if (!is_fully_shown(layer) || !is_unaltered(layer) || gimp_item_is_group(item(layer)) ||
        (mode != GIMP_LAYER_COMPOSITE_AUTO && mode != GIMP_LAYER_COMPOSITE_UNION) ||
        box_of(layer) != Rect{0, 0, width_of(image), height_of(image)}) {
      return {};
    }
    stack.push_back(layer);
  }
  if (stack.empty() || gimp_drawable_has_alpha(drawable(stack.back()))) return {};
  return stack;
}

void hide_all_but(Image image, Layer first, Layer second) {
  hide_among(layers_of(image), first, second);
}

void anchor_floating_selection(Image image) {
  if (const Layer floating = gimp_image_get_floating_sel(image); floating != none) {
    gimp_floating_sel_anchor(floating);
  }
}

Position remove_layer(Image image, Layer layer, Position otherwise) {
  if (layer == none) return otherwise;
  const Position position{parent_of(layer), gimp_image_get_item_position(image, item(layer))};
  gimp_image_remove_layer(image, layer);
  return position;
}

}  // namespace tafnt::gimp
