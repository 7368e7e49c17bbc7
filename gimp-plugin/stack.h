// Tells the grid's two layers from the user's, in a stack of any shape.
#pragma once

#include "layers.h"

namespace tafnt::gimp {

inline constexpr const char* glyphs_name = "Glyphs";
inline constexpr const char* backdrop_name = "Backdrop";

/// The layer of that name, or with GIMP's number after it, that can be redrawn without a loss:
/// it is nothing but pixels, and they are all seen as they are. None if there is no such layer.
Layer find_plain_layer(Image image, const char* name);

/// The visible layers, top first, if each covers the image exactly and simply lies on the next, and
/// the last has no alpha. Otherwise none, and only GIMP can tell what is seen.
std::vector<Layer> simple_stack(Image image);

/// Hides every layer but these two and the groups that hold them.
void hide_all_but(Image image, Layer first, Layer second);

void anchor_floating_selection(Image image);

/// Takes the layer out of the image, and returns where it was; `otherwise` if it is none.
Position remove_layer(Image image, Layer layer, Position otherwise);

}  // namespace tafnt::gimp
