#include "tafnt/color.h"

#include <charconv>

#include "core/message.h"
#include "core/strings.h"

namespace tafnt {

Color parse_color(std::string_view text) {
  if (fold_case(text) == "transparent") return {0, 0, 0, 0};
  if (text.starts_with('#') && (text.size() == 7 || text.size() == 9)) {
    const char* const end = text.data() + text.size();
    std::uint32_t rgba = 0;
    if (std::from_chars(text.data() + 1, end, rgba, 16).ptr == end) {
      if (text.size() == 7) rgba = rgba << 8 | 0xFF;
      const auto part = [&](int shift) { return static_cast<std::uint8_t>(rgba >> shift); };
      return {part(24), part(16), part(8), part(0)};
    }
  }
  throw Error(Error::Kind::bad_value,
              fmt::format("\"{}\" is not a colour; use #rrggbb, #rrggbbaa or transparent", text));
}

Color over(Color top, Color bottom) {
  const int above = top.a * 255;
  const int below = bottom.a * (255 - top.a);
  const int total = above + below;
  if (total == 0) return bottom;
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint8_t>((a * above + b * below + total / 2) / total);
  };
  return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b),
          static_cast<std::uint8_t>((total + 127) / 255)};
}

}  // namespace tafnt
