#include <png.h>

#include <bit>

#include "core/bits.h"
#include "core/numbers.h"
#include "tafnt/error.h"
#include "tafnt/png.h"

namespace tafnt {
namespace {

/// libpng's simplified writer would be shorter, but it takes twice as long: it packs and checks
/// the pixels one by one, and clears tables for zlib that are larger than most of our pictures.
///
/// libpng reports an error by longjmp, so the function that calls setjmp holds no objects.
class PngWriter {
 public:
  explicit PngWriter(const Picture& picture)
      : picture_(picture),
        png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    for (const Color color : picture.palette()) {
      colors_.push_back({color.r, color.g, color.b});
      alphas_.push_back(color.a);
    }
    while (!alphas_.empty() && alphas_.back() == 255) alphas_.pop_back();
    while (std::size_t{1} << depth_ < colors_.size()) depth_ *= 2;
    row_.resize(Bitmap::byte_count(picture.width(), depth_));
  }
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  Bytes write() && {
    if (!info_) throw std::bad_alloc();
    if (setjmp(png_jmpbuf(png_))) throw Error(Error::Kind::system, "libpng cannot make the PNG");
    png_set_write_fn(png_, &file_, on_write, [](png_structp) {});
    write_header();
    for (int y = 0; y < picture_.height(); ++y) png_write_row(png_, packed_row(y));
    png_write_end(png_, nullptr);
    return std::move(file_);
  }

 private:
  void write_header() {
    png_set_IHDR(png_, info_, picture_.width(), picture_.height(), depth_, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png_, info_, colors_.data(), static_cast<int>(colors_.size()));
    if (!alphas_.empty()) {
      png_set_tRNS(png_, info_, alphas_.data(), static_cast<int>(alphas_.size()), nullptr);
    }
    png_set_sRGB(png_, info_, PNG_sRGB_INTENT_PERCEPTUAL);
    png_set_check_for_invalid_index(png_, -1);
    png_set_compression_level(png_, 1);
    // What repeats in a picture is in the last few rows.
    const auto bits = [](std::size_t size) { return static_cast<int>(std::bit_width(size)); };
    png_set_compression_window_bits(png_, std::clamp(bits(row_.size()) + 5, 10, 15));
    png_set_compression_mem_level(png_, std::clamp(bits(row_.size()) - 3, 5, 8));
    png_write_info(png_, info_);
  }

  const std::uint8_t* packed_row(int y) {
    if (depth_ == 8) return picture_.row(y);
    BitWriter(row_.data()).put_each({picture_.row(y), picture_.row(y + 1)}, depth_);
    return row_.data();
  }

  static void on_write(png_structp png, png_bytep bytes, std::size_t count) {
    Bytes& file = *static_cast<Bytes*>(png_get_io_ptr(png));
    try {
      append_bytes(file, ByteView(bytes, count));
      return;
    } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): it must not pass through C.
    }
    png_error(png, "out of memory");
  }

  static void on_error(png_structp png, png_const_charp /*text*/) { png_longjmp(png, 1); }
  static void on_warning(png_structp /*png*/, png_const_charp /*text*/) {}

  const Picture& picture_;
  std::vector<png_color> colors_;
  Bytes alphas_;
  int depth_ = 1;
  Bytes row_;
  Bytes file_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

Bytes write_png(const Picture& picture) { return PngWriter(picture).write(); }

}  // namespace tafnt
