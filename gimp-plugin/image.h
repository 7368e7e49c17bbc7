// Grids and other pictures as GIMP images.
#pragma once

#include "api.h"
#include "core/message.h"
#include "tafnt/grid.h"
#include "tafnt/picture.h"

namespace tafnt::gimp {

/// Call once, before any of the others.
void start_gegl();

/// An image with a "Glyphs" layer over a locked "Backdrop".
Image new_grid_image(const Typeface& face);

/// Gives an image fresh grid layers, as one undo step. All else in it stays, hidden.
void redraw_grid(Image image, const Typeface& face, int cell_width);

/// The same, with wider cells only if a glyph needs them.
void update_grid(Image image, const Typeface& face, int cell_width);

/// The cells that the selection touches, in a grid that was read from `image`.
SlotSet selected_cells(Image image, const Grid& grid);

/// Reads what the user sees, and leaves the image as it is.
Grid read_visible(Image image, Notices& notices, OnDamage on_damage = OnDamage::refuse);

/// An indexed image of one layer. The palette must be opaque.
Image new_picture_image(const Picture& picture, const char* layer_name);

}  // namespace tafnt::gimp
