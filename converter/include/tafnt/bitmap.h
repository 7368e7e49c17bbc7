// Packed 1-bit pixels.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "tafnt/bytes.h"

namespace tafnt {

/// A 1-bit picture. One without pixels is false.
class Bitmap {
 public:
  Bitmap() noexcept : small_() {}
  /// Blank. Neither side may be negative or pass 65,535.
  Bitmap(int width, int height) : Bitmap() { resize(width, height); }

  static constexpr std::size_t byte_count(int width, int height) {
    return (static_cast<std::size_t>(width) * height + 7) / 8;
  }

  explicit operator bool() const { return width_ != 0; }
  int width() const { return width_; }
  int height() const { return height_; }

  bool ink(int x, int y) const {
    const int bit = y * width_ + x;
    return (bits()[bit / 8] & 0x80 >> bit % 8) != 0;
  }
  void set_ink(int x, int y) {
    const int bit = y * width_ + x;
    bits()[bit / 8] |= 0x80 >> bit % 8;
  }

  /// The pixels as a .fnt has them: top row first, high bit first, no padding between rows.
  ByteView bits() const { return large_.empty() ? ByteView(small_.data(), size()) : large_; }
  std::span<std::uint8_t> bits() {
    return {large_.empty() ? small_.data() : large_.data(), size()};
  }

  bool operator==(const Bitmap& other) const {
    return width_ == other.width_ && height_ == other.height_ &&
           as_text(bits()) == as_text(other.bits());
  }

 protected:
  void resize(int width, int height) {
    width_ = static_cast<std::uint16_t>(height == 0 ? 0 : width);
    height_ = static_cast<std::uint16_t>(width == 0 ? 0 : height);
    large_.resize(size() > small_.size() ? size() : 0);
  }

 private:
  std::size_t size() const { return byte_count(width_, height_); }

  std::uint16_t width_ = 0;
  std::uint16_t height_ = 0;
  std::array<std::uint8_t, 44> small_;  // Holds any retail glyph, so those cost no allocation.
  Bytes large_;
};

}  // namespace tafnt
