#include "image.h"

#include <algorithm>

#include "formats/grid/layout.h"
#include "formats/grid/read.h"
#include "stack.h"
#include "visible.h"

namespace tafnt::gimp {
namespace {

/// A grid has no room for a foreign font's credits, so its image carries them.
constexpr const char* credits_parasite = "tafnt-credits";

void store_credits(Image image, const Credits& credits) {
  const std::string texts = credits.copyright + '\0' + credits.notice + '\0' + credits.comments;
  if (texts.size() <= 2) return;
  GimpParasite* parasite =
      gimp_parasite_new(credits_parasite, GIMP_PARASITE_PERSISTENT, texts.size(), texts.data());
  gimp_image_attach_parasite(image, parasite);
  gimp_parasite_free(parasite);
}

Credits credits_of(Image image) {
  std::vector<std::string> texts = take_texts(gimp_image_get_parasite(image, credits_parasite));
  texts.resize(3);
  return {texts[0], texts[1], texts[2]};
}

/// The glyphs and the strip, with the frame's tone for all else. Labels are white, as paper is.
Picture without_backdrop(Picture picture, const Picture& backdrop) {
  std::ranges::transform(picture.pixels(), backdrop.pixels(), picture.row(0),
                         [](std::uint8_t whole, std::uint8_t behind) {
                           return whole == behind ? grid::tone::frame : whole;
                         });
  return picture;
}

/// Replaces the grid's two layers where they are, or adds them at the top and the bottom.
void set_grid_layers(Image image, const Typeface& face, const Picture& picture, grid::Layout layout,
                     const std::vector<Color>& palette) {
  const Picture behind = grid::draw_backdrop(face, layout);
  // The glyphs go first, so that they come back last in an undo, and are then the active layer.
  const Position place = remove_layer(image, find_plain_layer(image, glyphs_name), {});
  const Layer old_backdrop = find_plain_layer(image, backdrop_name);
  const Position bottom{none, static_cast<int>(layers_of(image).size())};
  const Layer backdrop =
      add_layer(image, backdrop_name, remove_layer(image, old_backdrop, bottom), behind, palette);
  gimp_item_set_lock_content(item(backdrop), TRUE);
  gimp_item_set_lock_position(item(backdrop), TRUE);
  const Layer glyphs = add_layer(image, glyphs_name, place, without_backdrop(picture, behind),
                                 palette, Clear().set(grid::tone::frame));
  hide_all_but(image, glyphs, backdrop);
  gimp_image_grid_set_spacing(image, layout.pitch_x(), layout.pitch_y());
  gimp_image_grid_set_offset(image, grid::Layout::left, grid::Layout::top);
}

/// `add_layers` fills the image, outside its undo history.
template <typename AddLayers>
Image new_image(const Picture& picture, GimpImageBaseType type, const AddLayers& add_layers) {
  const Image image = given(gimp_image_new(picture.width(), picture.height(), type));
  gimp_image_undo_disable(image);
  add_layers(image);
  // Last, because babl builds large tables for each buffer whose image has a palette.
  if (type == GIMP_INDEXED) set_palette(image, picture.palette());
  gimp_image_undo_enable(image);
  gimp_image_clean_all(image);
  return image;
}

/// Adds colours to the end of an indexed image's palette, so that the user's keep their places.
std::vector<Color> make_room_for(Image image, const std::vector<Color>& colors) {
  if (type_of(image) != GIMP_INDEXED) return {};
  std::vector<Color> palette = palette_of(image);
  const std::size_t before = palette.size();
  for (const Color color : colors) {
    if (std::ranges::count(palette, color) == 0) palette.push_back(color);
  }
  if (palette.size() > 256) {
    gimp_image_convert_rgb(image);
  } else if (palette.size() > before) {
    set_palette(image, palette);
  }
  return palette;
}

}  // namespace

void start_gegl() {
  // We use only buffers, and loading GEGL's operations would take most of our run time.
  g_setenv("GEGL_PATH", G_DIR_SEPARATOR_S "no-operations", TRUE);
  // babl's exact conversions are slow, but on a grid they end long before a search for quick ones.
  g_setenv("BABL_TOLERANCE", "0", TRUE);
  gegl_init(nullptr, nullptr);
  // Each tile passes through once, so a large cache would only cost fresh memory.
  g_object_set(gegl_config(), "tile-cache-size", guint64{8} << 20, nullptr);
}

Image new_grid_image(const Typeface& face) {
  const auto layout = grid::Layout::of(face, roomy_cell_width(face));
  const Picture picture = draw_grid(face, layout.cell_width);
  // In an indexed image, a colour that a menu font does not have yet could not be painted.
  return new_image(picture, face.is_menu() ? GIMP_RGB : GIMP_INDEXED, [&](Image image) {
    set_grid_layers(image, face, picture, layout, picture.palette());
    store_credits(image, face.credits);
  });
}

void redraw_grid(Image image, const Typeface& face, int cell_width) {
  const Picture picture = draw_grid(face, cell_width);  // Any refusal comes before any change.

  gimp_image_undo_group_start(image);
  const Finally end_group([&] { gimp_image_undo_group_end(image); });
  anchor_floating_selection(image);
  gimp_image_resize(image, picture.width(), picture.height(), 0, 0);
  set_grid_layers(image, face, picture, grid::Layout::of(face, cell_width),
                  make_room_for(image, picture.palette()));
}

void update_grid(Image image, const Typeface& face, int cell_width) {
  const bool has_room = std::ranges::max(face.glyphs, {}, &Shape::advance).advance <= cell_width;
  redraw_grid(image, face, has_room ? cell_width : roomy_cell_width(face));
}

SlotSet selected_cells(Image image, const Grid& grid) {
  SlotSet slots;
  if (gimp_selection_is_empty(image)) return slots;
  const auto layout = grid::Layout::of(grid.face, grid.cell_width);
  const int width = width_of(image);
  const int zoom = width / layout.width();
  if (width != zoom * layout.width() || height_of(image) != zoom * layout.height()) {
    throw Error(Error::Kind::refused, "the image has changed its size; open this dialog again");
  }
  const Bytes mask = selection_of(image);
  for (int slot = 0; slot < slot_count; ++slot) {
    for (int y = 0; y < layout.cell_height; ++y) {
      const auto row = std::span(mask).subspan(
          (static_cast<std::size_t>(layout.y(slot) + y) * width + layout.x(slot)) * zoom,
          static_cast<std::size_t>(layout.cell_width) * zoom);
      if (std::ranges::max(row) >= 128) slots.set(slot);
    }
  }
  return slots;
}

Grid read_visible(Image image, Notices& notices, OnDamage on_damage) {
  const std::optional<Picture> indexes = visible_indexes(image);
  const std::vector<Color> colors = indexes ? std::vector<Color>() : visible_pixels(image);
  const ColorView view{width_of(image), height_of(image), colors.data()};
  Grid grid = grid::read_raster(indexes ? Raster(*indexes) : Raster(view), notices, on_damage);
  grid.face.credits = credits_of(image);
  return grid;
}

Image new_picture_image(const Picture& picture, const char* layer_name) {
  return new_image(picture, GIMP_INDEXED, [&](Image image) {
    add_layer(image, layer_name, {}, picture, picture.palette());
  });
}

}  // namespace tafnt::gimp
