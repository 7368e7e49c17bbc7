// libpng's simplified API keeps its longjmp to itself, so no destructor of ours is skipped.
#include "tafnt/png.h"

#include <png.h>

#include <algorithm>

#include "model/message.h"

namespace tafnt {
namespace {

static_assert(sizeof(Color) == 4, "libpng reads and writes colours as RGBA bytes");

struct PngImage : png_image {
  PngImage() : png_image{} { version = PNG_IMAGE_VERSION; }
  PngImage(const PngImage&) = delete;
  PngImage& operator=(const PngImage&) = delete;
  ~PngImage() { png_image_free(this); }

  [[noreturn]] void fail_reading() const {
    throw Error(Error::Kind::damaged,
                fmt::format("the PNG is damaged or was cut short: {}", std::string_view(message)));
  }
};

}  // namespace

bool is_png(ByteView file) { return file.size() >= 8 && png_sig_cmp(file.data(), 0, 8) == 0; }

DecodedPng read_png(ByteView file, int max_side) {
  PngImage image;
  if (!png_image_begin_read_from_memory(&image, file.data(), file.size())) image.fail_reading();
  if (std::max(image.width, image.height) > static_cast<png_uint_32>(max_side)) {
    throw Error(Error::Kind::refused,
                fmt::format("the picture is {} x {} pixels, and the limit is {} a side",
                            image.width, image.height, max_side));
  }
  image.format = PNG_FORMAT_RGBA;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // Or libpng takes 16 bits to mean linear light.

  DecodedPng png;
  png.storage =
      std::make_unique_for_overwrite<std::uint8_t[]>(sizeof(Color) * image.width * image.height);
  if (!png_image_finish_read(&image, nullptr, png.storage.get(), 0, nullptr)) image.fail_reading();
  png.view = {static_cast<int>(image.width), static_cast<int>(image.height),
              reinterpret_cast<const Color*>(png.storage.get())};
  return png;
}

Bytes write_png(const Picture& picture) {
  PngImage image;
  image.width = picture.width();
  image.height = picture.height();
  image.format = PNG_FORMAT_RGBA_COLORMAP;
  image.colormap_entries = static_cast<png_uint_32>(picture.palette().size());
  image.flags = PNG_IMAGE_FLAG_FAST;

  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  const auto file = std::make_unique_for_overwrite<std::uint8_t[]>(size);
  if (!png_image_write_to_memory(&image, file.get(), &size, 0, picture.pixels().data(), 0,
                                 picture.palette().data())) {
    throw Error(Error::Kind::system,
                fmt::format("cannot make the PNG: {}", std::string_view(image.message)));
  }
  return {file.get(), file.get() + size};
}

}  // namespace tafnt
