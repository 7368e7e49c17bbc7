#include "shape/letters/recipes.h"

#include <algorithm>
#include <array>

namespace tafnt::letters {
namespace {

struct Alike {
  char32_t character;
  std::uint8_t start;  ///< Of its group in look_alikes.
  std::uint8_t size;
};

static_assert(look_alikes.size() <= UINT8_MAX);

constexpr auto alikes_in_order = [] {
  std::array<Alike, look_alikes.size() - std::ranges::count(look_alikes, ' ')> all{};
  auto* out = all.data();
  for (std::size_t start = 0, end = 0; start < look_alikes.size(); start = end + 1) {
    end = std::min(look_alikes.find(' ', start), look_alikes.size());
    for (const char32_t character : look_alikes.substr(start, end - start)) {
      *out++ = {character, static_cast<std::uint8_t>(start),
                static_cast<std::uint8_t>(end - start)};
    }
  }
  std::sort(all.begin(), all.end(), [](Alike a, Alike b) { return a.character < b.character; });
  return all;
}();

}  // namespace

std::u32string_view alike_of(const char32_t& character) {
  const auto* const found =
      std::ranges::lower_bound(alikes_in_order, character, {}, &Alike::character);
  if (found == alikes_in_order.end() || found->character != character) return {&character, 1};
  return look_alikes.substr(found->start, found->size);
}

Art joined(const Kit& k, Art left, const Art& right, int overlap) {
  const int least = 2 * k.pen.stem + 1;
  int left_width = left.width();
  int right_width = right.width();
  while (left_width + right_width - overlap > k.widest &&
         std::max(left_width, right_width) > least) {
    --(left_width > right_width ? left_width : right_width);
  }
  left = k.with_width(left, left_width);
  return left | k.with_width(right, right_width).with_left(left.right() - overlap);
}

int stroke_at(const Art& art, int y) {
  int x = art.left();
  while (x < art.right() && !art.ink(x, y)) ++x;
  return x < art.right() ? x : art.left();
}

Art dotless(const Kit& k, char32_t letter) {
  const Art art = k.own(letter);
  // In a small font the dot may be inside the rows of x.
  int y = art.top();
  while (y < -k.height / 2 && !art.rows(y, y + 1).empty()) ++y;
  return art.rows(y < -k.height / 2 ? y : k.top, art.bottom());
}

}  // namespace tafnt::letters
