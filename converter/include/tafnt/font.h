// A Total Annihilation font: 256 cells of one height, without bearings or kerning.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "tafnt/bytes.h"
#include "tafnt/codepage.h"
#include "tafnt/codes.h"

namespace tafnt {

/// The largest width and height of a glyph.
inline constexpr int max_extent = 255;
inline constexpr int min_y_offset = -128;
inline constexpr int max_y_offset = 127;

/// A font has one slot for each code, and then one for the placeholder: a glyph that retail fonts
/// hold and the game never draws.
inline constexpr int placeholder_slot = code_count;
inline constexpr int slot_count = code_count + 1;

/// A 1-bit picture whose width is also its advance. A glyph of width 0 is absent.
class Glyph {
 public:
  Glyph() noexcept : small_() {}
  /// A blank glyph. Throws Error unless both sides are from 1 to max_extent.
  Glyph(int width, int height);

  static constexpr std::size_t byte_count(int width, int height) {
    return (static_cast<std::size_t>(width) * height + 7) / 8;
  }

  /// Becomes the glyph whose bits() are the first byte_count() bytes of `packed`.
  void assign(int width, int height, ByteView packed);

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

  /// The pixels as the file has them: top row first, high bit first, no padding between rows.
  ByteView bits() const { return large_.empty() ? ByteView(small_.data(), size()) : large_; }
  std::span<std::uint8_t> bits() {
    return {large_.empty() ? small_.data() : large_.data(), size()};
  }

  bool operator==(const Glyph& other) const;

 private:
  std::size_t size() const { return byte_count(width_, height_); }
  void resize(int width, int height);

  std::uint8_t width_ = 0;
  std::uint8_t height_ = 0;
  std::array<std::uint8_t, 46> small_;  // Holds any retail glyph, so those cost no allocation.
  Bytes large_;
};

struct Font {
  int height = 1;      ///< Of every glyph, and of a line.
  int y_offset = 0;    ///< The top row is drawn this far above the pen. It is not the baseline.
  int first_code = 0;  ///< Where the file's table starts, unless a glyph has a lower code.
  int reserved = 0;    ///< Header byte 1, which the game never reads.
  const CodePage* codepage = &default_codepage();  ///< Never null. A .fnt does not store it.
  std::array<Glyph, slot_count> glyphs;            ///< By slot.

  /// The codes that have a glyph.
  CodeSet codes() const;

  /// The first code as a file must state it.
  int table_start() const;

  bool operator==(const Font&) const = default;
};

/// Throws Error unless the header is in range and every glyph has the font's height.
void validate(const Font& font);

/// The same, and also unless some code has a glyph.
void require_usable(const Font& font);

/// "0x41" or "placeholder".
std::string slot_name(int slot);

/// Adds blank rows, or removes them for a negative count. The y offset is left to the caller.
/// Throws Error rather than cut ink.
void add_rows(Font& font, int above, int below);

}  // namespace tafnt
