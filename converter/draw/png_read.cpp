#include <png.h>

#include <algorithm>
#include <cstdio>
#include <cstring>

#include "core/message.h"
#include "draw/raster.h"
#include "tafnt/png.h"

namespace tafnt {
namespace {

static_assert(sizeof(Color) == 4, "libpng reads colours as RGBA bytes");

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

  int depth() const { return png_get_bit_depth(png_, info_); }
  bool has_palette() const { return png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE; }

  void read_header(int max_side) {
    if (!info_) throw std::bad_alloc();
    if (setjmp(png_jmpbuf(png_))) fail();
    // Text and profiles are of no use here, and may be compressed a thousandfold.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_check_for_invalid_index(png_, -1);
    png_read_info(png_, info_);
    if (std::max(width(), height()) <= max_side) return;
    throw Error(Error::Kind::wrong_format,
                fmt::format("the picture is {} x {} pixels, and the limit is {} a side", width(),
                            height(), max_side));
  }

  std::vector<Color> palette() const {
    png_colorp entries = nullptr;
    png_bytep alphas = nullptr;
    int count = 0;
    int alpha_count = 0;
    png_get_PLTE(png_, info_, &entries, &count);
    png_get_tRNS(png_, info_, &alphas, &alpha_count, nullptr);
    std::vector<Color> colors(count);
    for (int i = 0; i < count; ++i) {
      colors[i] = {entries[i].red, entries[i].green, entries[i].blue};
      if (i < alpha_count) colors[i].a = alphas[i];
    }
    return colors;
  }

  std::unique_ptr<std::uint8_t[]> read_indexes() {
    return read_rows(Bitmap::byte_count(width(), depth()), false);
  }

  DecodedPng read_colors() {
    DecodedPng png{read_rows(sizeof(Color) * width(), true), {}};
    png.view = {width(), height(), reinterpret_cast<const Color*>(png.storage.get())};
    return png;
  }

 private:
  std::unique_ptr<std::uint8_t[]> read_rows(std::size_t stride, bool as_rgba) {
    auto storage = std::make_unique_for_overwrite<std::uint8_t[]>(stride * height());
    std::vector<png_bytep> rows(height());
    for (int y = 0; y < height(); ++y) {
      rows[y] = &storage[y * stride];
      rows[y][stride - 1] = 0;  // libpng leaves the bits that pad a row as they are.
    }
    decode(rows.data(), stride, as_rgba);
    return storage;
  }

  void decode(png_bytepp rows, std::size_t stride, bool as_rgba) {
    if (setjmp(png_jmpbuf(png_))) fail();
    if (as_rgba) {
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
    }
    png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    if (png_get_rowbytes(png_, info_) != stride) png_error(png_, "its rows have an odd length");
    png_read_image(png_, rows);
  }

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
  reader.read_header(max_side);
  return reader.read_colors();
}

StoredRaster read_png_raster(ByteView file, int max_side) {
  PngReader reader(file);
  reader.read_header(max_side);
  if (!reader.has_palette()) {
    DecodedPng png = reader.read_colors();
    return {std::move(png.storage), png.view};
  }
  auto indexes = reader.read_indexes();
  Raster raster(reader.width(), reader.height(), reader.depth(), indexes.get(), reader.palette());
  return {std::move(indexes), std::move(raster)};
}

}  // namespace tafnt
