#include "layers.h"

#include <algorithm>
#include <array>
#include <memory>

namespace tafnt::gimp {
namespace {

using Buffer = std::unique_ptr<GeglBuffer, decltype(&g_object_unref)>;

template <typename Pixels>
Buffer buffer_of(Pixels layer) {
  Buffer buffer(gimp_drawable_get_buffer(drawable(layer)), g_object_unref);
  if (!buffer) throw Error(Error::Kind::system, "GIMP did not give access to the pixels");
  return buffer;
}

GimpImageType layer_type(GimpImageBaseType base, bool alpha) {
  if (base == GIMP_RGB) return alpha ? GIMP_RGBA_IMAGE : GIMP_RGB_IMAGE;
  if (base == GIMP_GRAY) return alpha ? GIMP_GRAYA_IMAGE : GIMP_GRAY_IMAGE;
  return alpha ? GIMP_INDEXEDA_IMAGE : GIMP_INDEXED_IMAGE;
}

/// The picture with each index replaced by what `convert` makes of it.
template <typename Convert>
auto converted(const Picture& picture, const Convert& convert) {
  std::array<decltype(convert(0)), 256> table{};
  for (std::size_t index = 0; index < picture.palette().size(); ++index) {
    table[index] = convert(index);
  }
  std::vector<decltype(convert(0))> pixels(picture.pixels().size());
  std::ranges::transform(picture.pixels(), pixels.begin(),
                         [&](std::uint8_t i) { return table[i]; });
  return pixels;
}

}  // namespace

Layer add_layer(Image image, const char* name, Position position, const Picture& picture,
                const std::vector<Color>& palette, const Clear& clear) {
  const GimpImageBaseType base = type_of(image);
  const GeglRectangle all{0, 0, picture.width(), picture.height()};
  const Layer layer =
      given(gimp_layer_new(image, name, all.width, all.height, layer_type(base, clear.any()), 100,
                           GIMP_LAYER_MODE_NORMAL));
  gimp_image_insert_layer(image, layer, position.parent, position.index);

  const Buffer buffer = buffer_of(layer);
  const auto set = [&](const Babl* format, const auto& convert) {
    gegl_buffer_set(buffer.get(), &all, 0, format, converted(picture, convert).data(),
                    GEGL_AUTO_ROWSTRIDE);
    gegl_buffer_flush(buffer.get());
    gimp_drawable_update(drawable(layer), 0, 0, all.width, all.height);
  };
  // babl could map colours to a palette too, but takes a third of a second to work out how.
  const auto index_of = [&](std::size_t own) {
    const Color color = picture.palette()[clear[own] ? 0 : own];
    return static_cast<std::uint8_t>(std::ranges::find(palette, color) - palette.begin());
  };
  if (base != GIMP_INDEXED) {
    set(babl_format("R'G'B'A u8"), [&](std::size_t own) {
      return clear[own] ? Color{255, 255, 255, 0} : picture.palette()[own];
    });
  } else if (clear.any()) {
    set(gegl_buffer_get_format(buffer.get()), [&](std::size_t own) {
      return std::array{index_of(own), static_cast<std::uint8_t>(clear[own] ? 0 : 255)};
    });
  } else {
    set(gegl_buffer_get_format(buffer.get()), index_of);
  }
  return layer;
}

std::vector<Color> pixels_of(Layer layer, int width, int height) {
  const GeglRectangle all{0, 0, width, height};
  std::vector<Color> pixels(static_cast<std::size_t>(width) * height);
  gegl_buffer_get(buffer_of(layer).get(), &all, 1, babl_format("R'G'B'A u8"), pixels.data(),
                  GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  return pixels;
}

Bytes selection_of(Image image) {
  const GeglRectangle all{0, 0, width_of(image), height_of(image)};
  Bytes mask(static_cast<std::size_t>(all.width) * all.height);
  gegl_buffer_get(buffer_of(gimp_image_get_selection(image)).get(), &all, 1, babl_format("Y u8"),
                  mask.data(), GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  return mask;
}

}  // namespace tafnt::gimp
