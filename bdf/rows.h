// The hexadecimal rows of a glyph's bitmap.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "bdf/font.h"
#include "scanner.h"

namespace bdf {

inline constexpr unsigned not_hex = 0x100;

inline constexpr auto hex_values = [] {
  std::array<std::uint16_t, 256> values{};
  values.fill(not_hex);
  for (std::uint16_t i = 0; i < 16; ++i) {
    values[static_cast<unsigned char>("0123456789ABCDEF"[i])] = i;
    values[static_cast<unsigned char>("0123456789abcdef"[i])] = i;
  }
  return values;
}();

inline unsigned hex_value(char digit) { return hex_values[static_cast<unsigned char>(digit)]; }

inline bool is_hex(std::string_view word) {
  return std::ranges::none_of(word, [](char digit) { return hex_value(digit) == not_hex; });
}

/// The bits of a row's last byte that lie outside the box.
inline unsigned padding_mask(const Box& box) { return (1U << (box.stride() * 8 - box.width)) - 1; }

/// Decodes `count` pairs of digits, and returns whether they were digits. The table is quickest for
/// a short row. A long one goes by arithmetic, which the compiler does for many digits at once.
inline bool decode_hex(const char* digits, std::size_t count, std::uint8_t* __restrict out) {
  constexpr std::size_t long_row = 16;
  if (count < long_row) {
    unsigned seen = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const unsigned byte = hex_value(digits[2 * i]) << 4 | hex_value(digits[2 * i + 1]);
      seen |= byte;
      out[i] = static_cast<std::uint8_t>(byte);
    }
    return seen < not_hex;
  }
  std::uint8_t worst = 0;
  const auto value = [&worst](std::uint8_t digit) {
    const std::uint8_t figure = digit - '0';
    const std::uint8_t letter = (digit | 0x20) - 'a';
    worst |= figure > 9 && letter > 5;
    return std::min<std::uint8_t>(figure, letter + 10);
  };
  for (std::size_t i = 0; i < count; ++i) {
    out[i] = static_cast<std::uint8_t>(value(digits[2 * i]) << 4 | value(digits[2 * i + 1]));
  }
  return worst == 0;
}

/// `stride` is that of the box, and a constant where that pays.
template <typename Stride>
int read_tidy_rows(Scanner& in, const Box& box, std::uint8_t* out, Stride stride) {
  const std::string_view text = in.unread();
  const std::size_t lead = text.starts_with("\r\n") ? 2 : 1;
  const std::size_t step = lead + 2 * stride;
  const int height = box.height;
  if (text.size() <= step * height) return 0;

  const unsigned padding = padding_mask(box);
  const char line_end = lead == 2 ? '\r' : '\n';
  const char* at = text.data();
  int y = 0;
  for (; y < height && at[lead - 1] == '\n' && at[step] == line_end;
       ++y, at += step, out += stride) {
    if (!decode_hex(at + lead, stride, out) || (out[stride - 1] & padding) != 0) break;
  }
  in.skip(step * y, y);
  return y;
}

/// Most of a BDF is rows of exactly the right length. Takes those, and returns how many.
inline int read_tidy_rows(Scanner& in, const Box& box, std::uint8_t* out) {
  switch (box.stride()) {
    case 1:
      return read_tidy_rows(in, box, out, std::integral_constant<std::size_t, 1>());
    case 2:
      return read_tidy_rows(in, box, out, std::integral_constant<std::size_t, 2>());
    default:
      return read_tidy_rows(in, box, out, box.stride());
  }
}

}  // namespace bdf
