// What the user sees of an image. The image stays as it is.
#pragma once

#include <optional>
#include <vector>

#include "api.h"

namespace tafnt::gimp {

/// Throws Error for an image that is larger than any grid.
std::vector<Color> visible_pixels(Image image);

/// The same, but sooner. It is only for a large indexed image of hard paint on plain layers.
std::optional<Picture> visible_indexes(Image image);

/// A number that changes when what the user sees does, and is quicker to get.
std::size_t look_of(Image image);

}  // namespace tafnt::gimp
