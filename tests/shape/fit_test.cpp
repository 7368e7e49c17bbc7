#include "support/testing.h"

namespace tafnt::test {
namespace {

std::string space() { return bdf_glyph(' ', 1, 0, 0, ""); }
std::string capital() { return space() + bdf_glyph('H', 2, 0, 0, "# #"); }

LoadOptions clipping() {
  LoadOptions options;
  options.fit = Fit::clip;
  return options;
}

TEST(Fit, PlacesInkByItsBearings) {
  const auto [font, told] = load(bdf_font(capital() + bdf_glyph(',', 3, 1, -1, "# #")));
  EXPECT_EQ(art(font.glyphs[',']), "... ... .#. .#.");
  EXPECT_EQ(font.y_offset, 1) << "the rows above the capitals";
  EXPECT_EQ(told, "");
}

TEST(Fit, WidensAGlyphWhoseInkPassesItsAdvance) {
  const auto [font, told] =
      load(bdf_font(space() + bdf_glyph('f', 2, 0, 0, "###") + bdf_glyph('j', 3, -1, 0, "##")));
  EXPECT_EQ(art(font.glyphs['f']), "... ... ### ...");
  EXPECT_EQ(art(font.glyphs['j']), ".... .... ##.. ....");
  EXPECT_EQ(told, "f: to keep all ink, widened 2 glyphs\n");
}

TEST(Fit, GrowsForInkAndNotForABlankBox) {
  const Font font = load(bdf_font(bdf_glyph('a', 1, -1, -2, "... ... ... .#. ... ..."))).font;
  EXPECT_EQ(art(font.glyphs['a']), ". . # .");
}

TEST(Fit, AddsRowsAndKeepsTextInPlace) {
  const std::string text =
      bdf_font(capital() + bdf_glyph('|', 1, 0, -2, "# # # # # # #"), "_TA_Y_OFFSET 5\n");
  const auto [font, told] = load(text);
  EXPECT_EQ(art(font.glyphs['H']), ".. .. .. #. #. .. ..");
  EXPECT_EQ(font.y_offset, 7);
  EXPECT_EQ(told, "f: to keep all ink, added 2 rows above, added 1 row below\n");

  LoadOptions options;
  options.codes = parse_codes("0x48");
  EXPECT_EQ(load(text, options).font.height, 4) << "only kept glyphs count";
}

TEST(Fit, TakesTheLineFromTheBoundingBoxWhenNoPropertyGivesIt) {
  const Font font = load("STARTFONT 2.1\nFONTBOUNDINGBOX 2 5 0 -2\n" + capital()).font;
  EXPECT_EQ(art(font.glyphs['H']), ".. #. #. .. ..");
}

TEST(Fit, ClipSlidesWhatFitsAndNamesWhatItCuts) {
  const auto [font, told] =
      load(bdf_font(space() + bdf_glyph('a', 2, -1, 3, "##") + bdf_glyph('b', 2, 0, 0, "#.#") +
                    bdf_glyph('c', 0, 0, 0, "#")),
           clipping());
  EXPECT_EQ(art(font.glyphs['a']), "## .. .. ..");
  EXPECT_EQ(art(font.glyphs['b']), ".. .. #. ..");
  EXPECT_EQ(told, "f: slid ink into the cells of 0x61\nf: clipped ink from 0x62-0x63\n");
}

TEST(Fit, NeverGrowsForThePlaceholder) {
  EXPECT_TRUE(
      load(bdf_font(capital() + bdf_glyph(0xFFFD, 1, 0, 0, "#"))).font.glyphs[placeholder_slot]);
  const auto [font, told] = load(bdf_font(capital() + bdf_glyph(0xFFFD, 1, 0, 3, "#")));
  EXPECT_FALSE(font.glyphs[placeholder_slot]);
  EXPECT_EQ(font.height, 4);
  EXPECT_TRUE(contains(told, "left out the placeholder"));
}

TEST(Fit, SpacingAddsColumnsAndTakesOnlyBlankOnes) {
  const Bytes file = write_fnt(font_of({{' ', ".."}, {'A', "##."}}));
  LoadOptions options;
  options.spacing = 2;
  EXPECT_EQ(load(file, options).font, font_of({{' ', "...."}, {'A', "##..."}}));
  options.spacing = -5;
  EXPECT_EQ(load(file, options).font, font_of({{' ', "."}, {'A', "##"}}));
}

TEST(Fit, HeightPadsOrTrimsBlankRowsAndOtherwiseNamesTheRowsNeeded) {
  const Bytes file = write_fnt(font_of({{'A', ". # # ."}}));
  LoadOptions options;
  options.height = 6;
  EXPECT_EQ(art(load(file, options).font.glyphs['A']), ". # # . . .");
  options.height = 2;
  EXPECT_EQ(art(load(file, options).font.glyphs['A']), "# #");
  EXPECT_EQ(load(file, options).font.y_offset, -1);
  options.height = 1;
  EXPECT_TRUE(contains(refusal([&] { load(file, options); }), "need 2 rows"));
  options.fit = Fit::clip;
  EXPECT_EQ(art(load(file, options).font.glyphs['A']), "#");
}

TEST(Fit, LikePutsTheCapitalsOnTheOtherFontsBaseline) {
  LoadOptions options;
  options.like = Frame{.height = 5, .y_offset = 3, .baseline = 4};
  const Font font = load(bdf_font(bdf_glyph('H', 1, 0, 1, "# #")), options).font;
  EXPECT_EQ(art(font.glyphs['H']), ". . # # .");
  EXPECT_EQ(font.y_offset, 3);
  options.like->baseline = 1;
  EXPECT_TRUE(contains(refusal([&] { load(bdf_font(capital()), options); }), "need 6 rows"));
}

TEST(Fit, RefusesWhatTheFormatCannotHold) {
  EXPECT_TRUE(contains(refusal([] { load(bdf_font(bdf_glyph('A', 256, 0, 0, "#"))); }),
                       "f:9: glyph 0x41 would be 256 pixels wide"));
  EXPECT_TRUE(
      contains(refusal([] { load(bdf_font(bdf_glyph('A', 1, 0, 300, "#"))); }), "needs 302 rows"));
}

}  // namespace
}  // namespace tafnt::test
