// How each letter and sign is made. Accented letters need no recipe: Unicode names their parts.
#pragma once

#include <span>
#include <string_view>

#include "shape/letters/kit.h"

namespace tafnt::letters {

struct Recipe {
  /// 0 if the recipe has no such form. A sign stands in the place whose kit suits it.
  char32_t capital;
  char32_t small;
  Art (*build)(const Kit& k);
};

std::span<const Recipe> latin_recipes();
std::span<const Recipe> cyrillic_recipes();
std::span<const Recipe> greek_recipes();
std::span<const Recipe> sign_recipes();

/// Groups of characters that are drawn alike, with a space between groups.
inline constexpr std::u32string_view look_alikes =
    U"AАΑ BВΒ CС EЕΕ HНΗ IІΙ JЈ KКΚ MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YΥ ZΖ ГΓ ПΠ ÐĐ ËЁ ÏЇΪ ŸΫ "
    U"aа cс eе iі jј oоο pр sѕ xх yу кκĸ µμ ëё ïї óό ,‚ -\u00AD —― ´΄";

/// The group of a character; only itself if it has none.
std::u32string_view alike_of(const char32_t& character);
void alike_of(const char32_t&&) = delete;

// Parts that several alphabets share.

/// `left` and `right` side by side, with `overlap` columns in common, and no wider than a letter
/// may be.
Art joined(const Kit& k, Art left, const Art& right, int overlap);

/// The letter with a level stroke from column `from` to `to`, whose top is row `y`.
inline Art crossed(const Kit& k, const Art& letter, int from, int to, int y) {
  return letter | k.bar(from, to, y);
}

/// The column at which the first stroke of row `y` starts.
int stroke_at(const Art& art, int y);

/// An i or a j without its dot.
Art dotless(const Kit& k, char32_t letter);

}  // namespace tafnt::letters
