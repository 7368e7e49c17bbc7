#include "draw/lettering.h"

#include <algorithm>
#include <cstring>

namespace tafnt {
namespace {

struct Lettered {
  char16_t character;
  std::uint8_t width;
  std::int8_t top;
  char pixels[36];  ///< Row after row, four to a hexadecimal digit.
};

constexpr Lettered all_lettered[] = {
#include "draw/lettering.inc"
};

}  // namespace

Shape lettering(char32_t character) {
  const auto* const found = std::ranges::lower_bound(
      all_lettered, character, {}, [](const Lettered& each) { return char32_t{each.character}; });
  if (found == std::end(all_lettered) || found->character != character) return {};
  const int count = 4 * static_cast<int>(std::strlen(found->pixels));
  Shape glyph{found->width, 0, found->top,
              Bitmap(found->width, (count + found->width - 1) / found->width)};
  for (int i = 0; i < count; ++i) {
    const char digit = found->pixels[i / 4];
    const int bits = digit >= 'A' ? digit - 'A' + 10 : digit - '0';
    if ((bits >> (3 - i % 4) & 1) != 0) glyph.mask.set_ink(i % found->width, i / found->width);
  }
  return glyph;
}

}  // namespace tafnt
