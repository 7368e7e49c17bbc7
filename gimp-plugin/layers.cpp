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

/// Calls `visit(rectangle)` for each row of tiles, while it returns true. Memory for the whole of a
/// large layer would take longer to get than its pixels.
template <typename Visit>
bool for_each_band(const Picture& picture, const Visit& visit) {
  const auto rows = static_cast<int>(gimp_tile_height());
  for (int y = 0; y < picture.height(); y += rows) {
    if (!visit(GeglRectangle{0, y, picture.width(), std::min(rows, picture.height() - y)})) {
      return false;
    }
  }
  return true;
}

/// Stores what `convert` makes of each index.
template <typename Convert>
void store(GeglBuffer* buffer, const Babl* format, const Picture& picture, const Convert& convert) {
  std::array<decltype(convert(0)), 256> table{};
  for (std::size_t index = 0; index < picture.palette().size(); ++index) {
    table[index] = convert(index);
  }
  std::vector<decltype(convert(0))> pixels;
  for_each_band(picture, [&](const GeglRectangle& band) {
    pixels.resize(static_cast<std::size_t>(band.width) * band.height);
    std::transform(picture.row(band.y), picture.row(band.y + band.height), pixels.begin(),
                   [&](std::uint8_t index) { return table[index]; });
    gegl_buffer_set(buffer, &band, 0, format, pixels.data(), GEGL_AUTO_ROWSTRIDE);
    return true;
  });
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
    store(buffer.get(), format, picture, convert);
    gegl_buffer_flush(buffer.get());
    gimp_drawable_update(drawable(layer), 0, 0, all.width, all.height);
  };
  // babl could map colours to a palette too, but takes a third of a second to work out how.
  const auto index_of = [&](std::size_t own) {
    const Color color = picture.palette()[clear[own] ? 0 : own];
    return static_cast<std::uint8_t>(std::ranges::find(palette, color) - palette.begin());
  };
  if (base == GIMP_RGB && clear.none()) {
    set(babl_format("R'G'B' u8"), [&](std::size_t own) {
      const Color color = picture.palette()[own];
      return std::array{color.r, color.g, color.b};
    });
  } else if (base != GIMP_INDEXED) {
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

bool lay_over(Picture& picture, Layer layer, std::optional<std::uint8_t> unwelcome) {
  const Buffer buffer = buffer_of(layer);
  const auto fetch = [&](const GeglRectangle& band, void* to) {
    gegl_buffer_get(buffer.get(), &band, 1, gegl_buffer_get_format(buffer.get()), to,
                    GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  };
  const bool has_alpha = gimp_drawable_has_alpha(drawable(layer));
  const int refused = unwelcome ? *unwelcome : -1;
  std::vector<std::array<std::uint8_t, 2>> pixels;
  return for_each_band(picture, [&](const GeglRectangle& band) {
    const std::span<std::uint8_t> under(picture.row(band.y), picture.row(band.y + band.height));
    if (!has_alpha) {
      fetch(band, under.data());
      return !unwelcome || std::ranges::count(under, refused) == 0;
    }
    pixels.resize(under.size());
    fetch(band, pixels.data());
    std::uint8_t odd = 0;
    std::uint8_t* out = under.data();
    for (const auto [index, alpha] : pixels) {
      odd |= (alpha != 0) & ((alpha != 255) | (index == refused));
      *out = (index & alpha) | (*out & ~alpha);
      ++out;
    }
    return odd == 0;
  });
}

Bytes selection_of(Image image) {
  const GeglRectangle all{0, 0, width_of(image), height_of(image)};
  Bytes mask(static_cast<std::size_t>(all.width) * all.height);
  gegl_buffer_get(buffer_of(gimp_image_get_selection(image)).get(), &all, 1, babl_format("Y u8"),
                  mask.data(), GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  return mask;
}

}  // namespace tafnt::gimp
