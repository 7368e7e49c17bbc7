// Packed pixels, moved a word at a time. BDF pads its rows and FNT does not, so strides are in
// bits.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "core/rect.h"
#include "tafnt/bitmap.h"

namespace tafnt {

/// Pixels of one row, from the high bit down.
using BitRun = std::uint64_t;

/// So many bits can be had with one load, wherever in a byte they start.
inline constexpr int longest_bit_run = 56;

/// Between a word and eight bytes in memory, of which the first is its highest.
inline std::uint64_t big_endian(std::uint64_t word) {
  return std::endian::native == std::endian::little ? __builtin_bswap64(word) : word;
}

/// Up to eight bytes, as the high bytes of a word.
inline std::uint64_t load_word(const std::uint8_t* bytes, std::size_t count) {
  std::uint64_t word = 0;
  if (count >= sizeof word) {
    std::memcpy(&word, bytes, sizeof word);
    return big_endian(word);
  }
  for (std::size_t i = 0; i < count; ++i) word |= std::uint64_t{bytes[i]} << (56 - 8 * i);
  return word;
}

/// Someone else's packed pixels.
struct BitView {
  ByteView bytes;
  int width = 0;
  int height = 0;
  std::size_t stride = 0;

  /// The pixels from (x, y) up to column `end`, or the first longest_bit_run of them.
  BitRun run(int x, int y, int end) const {
    const std::size_t at = y * stride + x;
    // Near the end the load starts early, so that it stays inside.
    const std::size_t first = std::min(at / 8, std::max<std::size_t>(bytes.size(), 8) - 8);
    const BitRun bits = load_word(bytes.data() + first, bytes.size()) << (at - 8 * first);
    return bits & ~(~BitRun{0} >> std::min(end - x, longest_bit_run));
  }
};

inline BitView view_of(const Bitmap& bitmap) {
  return {bitmap.bits(), bitmap.width(), bitmap.height(), static_cast<std::size_t>(bitmap.width())};
}

/// Calls `visit(i)` for each set bit, from left to right.
template <typename Visit>
void for_each_bit(BitRun bits, const Visit& visit) {
  while (bits != 0) {
    const int i = std::countl_zero(bits);
    bits ^= BitRun{1} << (63 - i);
    visit(i);
  }
}

/// Fills bytes from their start. The last ones are stored when the writer goes.
class BitWriter {
 public:
  explicit BitWriter(std::uint8_t* out) : out_(out) {}
  BitWriter(const BitWriter&) = delete;
  BitWriter& operator=(const BitWriter&) = delete;
  ~BitWriter() {
    for (; used_ > 0; used_ -= 8, pending_ <<= 8) *out_++ = pending_ >> 56;
  }

  /// `bits` has no more than `count` bits, and that is at most longest_bit_run.
  void put(BitRun bits, int count) {
    pending_ |= bits >> used_;
    used_ += count;
    if (used_ < 64) return;
    const std::uint64_t word = big_endian(pending_);
    std::memcpy(out_, &word, sizeof word);
    out_ += sizeof word;
    used_ -= 64;
    pending_ = bits << (count - used_);
  }

  /// Columns `left` up to `right` of a row.
  void put_row(const BitView& from, int y, int left, int right) {
    for (int x = left; x < right; x += longest_bit_run) {
      put(from.run(x, y, right), std::min(right - x, longest_bit_run));
    }
  }

  void put_bit(bool is_set) { put(BitRun{is_set} << 63, 1); }

  void put_zeros(int count) {
    for (; count > 0; count -= longest_bit_run) put(0, std::min(count, longest_bit_run));
  }

  /// The low `depth` bits of each byte, where `depth` is 1, 2 or 4.
  void put_each(ByteView bytes, int depth) {
    const std::uint64_t wanted = 0x0101010101010101 * ((std::uint64_t{1} << depth) - 1);
    for (std::size_t at = 0; at < bytes.size(); at += 8) {
      const std::size_t count = std::min<std::size_t>(bytes.size() - at, 8);
      // Neighbours close up in pairs, three times over.
      std::uint64_t word = load_word(&bytes[at], count) & wanted;
      word = (word | word >> (8 - depth)) & 0x00FF00FF00FF00FF;
      word = (word | word >> (16 - 2 * depth)) & 0x0000FFFF0000FFFF;
      word = word | word >> (32 - 4 * depth);
      put(word << (64 - 8 * depth), static_cast<int>(count) * depth);
    }
  }

 private:
  std::uint8_t* out_;
  std::uint64_t pending_ = 0;
  int used_ = 0;
};

/// A bitmap whose rows `put_row(BitWriter&, y)` gives.
template <typename PutRow>
Bitmap bitmap_of(int width, int height, const PutRow& put_row) {
  Bitmap bitmap(width, height);
  {
    BitWriter out(bitmap.bits().data());
    for (int y = 0; y < bitmap.height(); ++y) put_row(out, y);
  }
  return bitmap;
}

/// The smallest rectangle that holds all ink; empty if there is none.
Rect ink_of(BitView bitmap);

/// Stores `part` row after row, without padding. It is blank where it lies outside `from`.
void copy_bits(BitView from, Rect part, std::uint8_t* to);

/// The same, as a bitmap.
Bitmap copy_of(BitView from, Rect part);

}  // namespace tafnt
