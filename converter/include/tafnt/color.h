// Colours.
#pragma once

#include <cstdint>
#include <string_view>

namespace tafnt {

struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  bool operator==(const Color&) const = default;
};

/// Parses "#rrggbb", "#rrggbbaa" or "transparent". Throws Error, showing those forms.
Color parse_color(std::string_view text);

/// How light a colour looks, from 0 to 255.
constexpr int luma_of(Color c) { return (77 * c.r + 150 * c.g + 29 * c.b + 128) >> 8; }

/// `top` laid over `bottom`.
Color over(Color top, Color bottom);

}  // namespace tafnt
