#include "core/accents.h"

#include <algorithm>

namespace tafnt {
namespace {

constexpr Accented all_accented[] = {
#include "decompositions.inc"
};

}  // namespace

std::span<const Accented> accented_letters() { return all_accented; }

const Accented* find_accented(char32_t letter) {
  const auto* const found = std::ranges::lower_bound(all_accented, letter, {}, &Accented::letter);
  return found != std::end(all_accented) && found->letter == letter ? found : nullptr;
}

const Accented* find_accented(char32_t base, char32_t accent) {
  const auto* const found = std::ranges::find_if(all_accented, [&](const Accented& each) {
    return each.base == base && each.accent == accent;
  });
  return found != std::end(all_accented) ? found : nullptr;
}

}  // namespace tafnt
