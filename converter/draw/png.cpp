#include "tafnt/png.h"

#include <png.h>

#include <algorithm>
#include <cstdio>
#include <cstring>

#include "core/message.h"

namespace tafnt {
namespace {

static_assert(sizeof(Color) == 4, "libpng reads and writes colours as RGBA bytes");

/// libpng's simplified reader would be shorter, but it garbles interlaced 16-bit files, and it
/// applies a gamma tag, which would change the colours that a grid is read by.
///
/// libpng reports an error by longjmp, so the functions that call setjmp hold no objects.
class PngReader {
 public:
  explicit PngReader(ByteView file)
      : unread_(file),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    png_set_read_fn(png_, this, on_read);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  int width() const { return static_cast<int>(png_get_image_width(png_, info_)); }
  int height() const { return static_cast<int>(png_get_image_height(png_, info_)); }

  void read_header() {
    if (!info_) throw std::bad_alloc();
    if (setjmp(png_jmpbuf(png_))) fail();
    // Text and profiles are of no use here, and may be compressed a thousandfold.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png_, info_);
  }

  void read_rgba(png_bytepp rows) {
    if (setjmp(png_jmpbuf(png_))) fail();
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
    png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    if (png_get_rowbytes(png_, info_) != sizeof(Color) * width()) png_error(png_, "not RGBA");
    png_read_image(png_, rows);
  }

 private:
  [[noreturn]] void fail() const {
    throw Error(Error::Kind::damaged, Place::byte(size_ - unread_.size()),
                fmt::format("the PNG is damaged: {}", std::string_view(message_)));
  }

  static void on_read(png_structp png, png_bytep out, std::size_t count) {
    ByteView& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
    if (count > unread.size()) png_error(png, "it was cut short");
    std::memcpy(out, unread.data(), count);
    unread = unread.subspan(count);
  }

  static void on_error(png_structp png, png_const_charp text) {
    auto& message = static_cast<PngReader*>(png_get_error_ptr(png))->message_;
    std::snprintf(message, sizeof message, "%s", text);
    png_longjmp(png, 1);
  }

  static void on_warning(png_structp /*png*/, png_const_charp /*text*/) {}

  ByteView unread_;
  std::size_t size_ = unread_.size();
  char message_[200] = {};
  png_structp png_;
  png_infop info_;
};

}  // namespace

bool is_png(ByteView file) { return file.size() >= 8 && png_sig_cmp(file.data(), 0, 8) == 0; }

DecodedPng read_png(ByteView file, int max_side) {
  PngReader reader(file);
  reader.read_header();
  const int width = reader.width();
  const int height = reader.height();
  if (std::max(width, height) > max_side) {
    throw Error(Error::Kind::wrong_format,
                fmt::format("the picture is {} x {} pixels, and the limit is {} a side", width,
                            height, max_side));
  }

  DecodedPng png;
  const std::size_t stride = sizeof(Color) * width;
  png.storage = std::make_unique_for_overwrite<std::uint8_t[]>(stride * height);
  png.view = {width, height, reinterpret_cast<const Color*>(png.storage.get())};
  std::vector<png_bytep> rows(height);
  for (int y = 0; y < height; ++y) rows[y] = &png.storage[y * stride];
  reader.read_rgba(rows.data());
  return png;
}

Bytes write_png(const Picture& picture) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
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
