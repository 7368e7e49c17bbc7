#include <cmath>

#include "core/shapes.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

TEST(Scale, AWholeFactorIsExact) {
  Font font = sample_font();
  font.y_offset = -3;
  const Font large = load(write_fnt(font), {.scale = 3}).font;
  EXPECT_EQ(large.height, 3 * font.height);
  EXPECT_EQ(large.y_offset, -9);
  for (int slot = 0; slot < slot_count; ++slot) {
    const Glyph& glyph = large.glyphs[slot];
    ASSERT_EQ(glyph.width(), 3 * font.glyphs[slot].width());
    for (int i = 0; i < glyph.width() * large.height; ++i) {
      const auto [y, x] = std::div(i, glyph.width());
      ASSERT_EQ(glyph.ink(x, y), font.glyphs[slot].ink(x / 3, y / 3)) << slot;
    }
  }
}

/// The lengths of the runs of ink along a row, or down a column.
std::vector<int> runs(int length, const std::function<bool(int)>& ink) {
  std::vector<int> all;
  for (int at = 0; at < length; ++at) {
    if (ink(at) && (at == 0 || !ink(at - 1))) all.push_back(0);
    if (ink(at)) ++all.back();
  }
  return all;
}

TEST(Scale, AFractionKeepsStemsEqualAndBarsEqual) {
  const Bytes file = write_fnt(font_of({{'H', "#..#. #..#. ####. #..#. #..#. #..#."},
                                        {'E', "####. #.... #.... ####. #.... ####."},
                                        {'W', "#.#.#. #.#.#. #.#.#. #.#.#. #.#.#. #####."}}));
  for (const double factor : {1.2, 1.34, 1.5, 1.75, 2.5}) {
    const Font font = load(file, {.scale = factor}).font;
    const int pen = static_cast<int>(std::lround(factor));
    const auto across = [&](char c) {
      return runs(font.glyphs[c].width(), [&](int x) { return font.glyphs[c].ink(x, 1); });
    };
    EXPECT_EQ(across('H'), std::vector<int>(2, pen)) << factor;
    EXPECT_EQ(across('W'), std::vector<int>(3, pen)) << factor;
    EXPECT_EQ(runs(font.height, [&](int y) { return font.glyphs['E'].ink(pen + 1, y); }),
              std::vector<int>(3, pen))
        << factor;
    const Typeface face = font;
    EXPECT_EQ(ink_of(face.glyphs['E']), ink_of(face.glyphs['H'])) << factor;
  }
}

TEST(Scale, AMenuFontKeepsItsStyle) {
  const Bytes file = bytes_of(test_file("data/sample.gaf"));
  const Frame small = frame_of(typeface(file));
  for (const double factor : {1.5, 2.0}) {
    const Frame large = frame_of(typeface(saved(typeface(file, {.scale = factor}), "gaf")));
    EXPECT_NEAR(large.cap_height, factor * small.cap_height, 1);
    EXPECT_EQ(large.menu.value_or(MenuStyle()).outline, small.menu.value_or(MenuStyle()).outline);
  }
}

TEST(Scale, IsNamedWhereHeightOnlyAddsRowsAndHasALimit) {
  Notices notices;
  load_typeface(write_fnt(sample_font()), notices, {.height = 22});
  EXPECT_EQ(notices.at(0).remedy.kind, Remedy::scale);
  EXPECT_TRUE(
      contains(refusal([] { load(write_fnt(sample_font()), {.scale = 24}); }), "at most 255"));
}

}  // namespace
}  // namespace tafnt::test
