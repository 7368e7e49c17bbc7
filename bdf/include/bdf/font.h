// A bitmap font as the Glyph Bitmap Distribution Format describes one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bdf {

/// A rectangle whose lower left corner is (x, y) from the pen. y grows upwards.
struct Box {
  int width = 0;
  int height = 0;
  int x = 0;
  int y = 0;

  /// Bytes in one row of a bitmap of this size.
  std::size_t stride() const { return (static_cast<std::size_t>(width) + 7) / 8; }

  bool operator==(const Box&) const = default;
};

/// The code of a glyph that has none.
inline constexpr std::int32_t unencoded = -1;

/// A glyph's metrics. Its name is not kept: the writer makes one from the code.
struct Glyph {
  std::int32_t code = unencoded;
  int advance = 0;
  Box box;
  std::uint32_t line = 0;    ///< Of STARTCHAR; 0 if the glyph was not read from text.
  std::uint32_t bitmap = 0;  ///< Where its rows start in Font::bitmaps.
};

struct Property {
  std::string name;
  std::string value;
  bool quoted = true;
  std::uint32_t line = 0;

  /// The value as a number, whether or not it was quoted.
  std::optional<int> integer() const;
};

struct Font {
  std::string name;  ///< Usually an XLFD.
  int size = 0;      ///< In points. The writer assumes 72 dpi, where they are pixels.
  Box bounds;
  std::vector<std::string> comments;  ///< Those before the first glyph, where licences stand.
  std::vector<Property> properties;
  std::vector<Glyph> glyphs;          ///< In file order, so a code may come twice.
  std::vector<std::uint8_t> bitmaps;  ///< The rows of all glyphs.

  /// A glyph's rows, top first, each padded with zero bits to whole bytes.
  std::span<const std::uint8_t> rows(const Glyph& glyph) const {
    return {bitmaps.data() + glyph.bitmap, glyph.box.stride() * glyph.box.height};
  }

  /// Appends a blank glyph and returns its rows, which are valid until the next call.
  std::span<std::uint8_t> add(Glyph glyph) {
    glyph.bitmap = static_cast<std::uint32_t>(bitmaps.size());
    glyphs.push_back(glyph);
    bitmaps.resize(bitmaps.size() + glyph.box.stride() * glyph.box.height);
    return std::span(bitmaps).subspan(glyph.bitmap);
  }

  void set(std::string_view property, std::string_view text);
  void set(std::string_view property, int number);

  /// The last property of that (upper-case) name, or null.
  const Property* find(std::string_view property) const;

  /// "REGISTRY-ENCODING" from the properties, else from the XLFD, else empty.
  std::string charset() const;
};

}  // namespace bdf
