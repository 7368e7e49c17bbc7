// Pixel, variable and colour fonts, and outlines that stand in for the game's fonts.
#include "core/shapes.h"
#include "support/corpus.h"
#include "support/oracle.h"

namespace tafnt::test {
namespace {

Bytes data(const std::string& name) { return bytes_of(test_file("data/" + name)); }

std::string ink_art(const Shape& glyph) { return art(reboxed(glyph, ink_of(glyph)).mask); }

TEST(PixelFont, IsDrawnAtItsOwnSizeOrAWholeMultiple) {
  const Bytes file = data("pixel-grid.ttf");
  for (const LoadOptions& options :
       {LoadOptions{}, {.height = 8}, {.like = frame_of(sample_font())}, {.size = 8}}) {
    EXPECT_EQ(ink_art(typeface(file, options).glyphs['A']), ".#. #.# ### #.# #.#");
  }
  EXPECT_EQ(ink_art(typeface(file, {.height = 14}).glyphs['A']).substr(0, 20),
            "..##.. ..##.. ##..##");
  EXPECT_TRUE(contains(load(file, {.size = 10}).told, "the nearest size on its grid is 8"));
  EXPECT_TRUE(contains(load(file, {.height = 4}).told, "needs 5 rows, and does not fit in 4"));
}

TEST(PixelFont, IsNotBentByTheHinterThoughItsSquaresOverlap) {
  for (const LoadOptions& options : {LoadOptions{}, {.size = 16}}) {
    EXPECT_EQ(ink_art(typeface(data("pixel-autohint.ttf"), options).glyphs['v']),
              "#...# #...# .#.#. .#.#. ..#.. ..#..");
  }
}

TEST(Outline, AThinDotHasInkAndItsFontIsNoPixelFont) {
  const Typeface face = typeface(data("thin-dot.ttf"));
  EXPECT_FALSE(face.origin.on_grid);
  EXPECT_EQ(ink_art(face.glyphs['.']), "#");
}

TEST(Outline, AVariableFontGivesItsRegularUnlessAnInstanceIsNamed) {
  const Bytes file = data("variable-thin.ttf");
  const auto stem = [&](LoadOptions options) {
    options.size = 120;
    return ink_of(typeface(file, options).glyphs['I']).width();
  };
  EXPECT_NEAR(stem({}), 22, 1);
  EXPECT_LT(stem({.face = 1}), 5);
  EXPECT_EQ(stem({.face_name = "regular"}), stem({}));
  EXPECT_GT(stem({.face_name = "Test Bold"}), 30);
  EXPECT_EQ(typeface(file).origin.faces.at(3), "Test Bold");
  EXPECT_TRUE(contains(refusal([&] { stem({.face_name = "Black"}); }), "3 (Test Bold)"));
}

/// In this font C is a triangle. A has two of them as layers of COLR version 0, and B of version 1.
TEST(Outline, AColourGlyphGivesTheShapeOfItsLayers) {
  const Typeface face = typeface(data("color-layers.ttf"), {.size = 20});
  const Rect one = ink_of(face.glyphs['C']);
  EXPECT_EQ(ink_of(face.glyphs['A']), one | one.moved(8, 0));
  if (FREETYPE_MINOR >= 13) {
    EXPECT_EQ(ink_of(face.glyphs['B']), one | one.moved(8, 0));
  }
}

TEST(Outline, AControlCodeGetsNoVisibleGlyphUnlessItIsListed) {
  EXPECT_FALSE(typeface(data("color-layers.ttf")).glyphs['\t']);
  EXPECT_TRUE(typeface(data("color-layers.ttf"), {.codes = code_range(0, 255)}).glyphs['\t']);
  const Font bitmap =
      load(bdf_font(bdf_glyph(1, 1, 0, 0, "#") + bdf_glyph('\r', 1, 0, 0, "#"))).font;
  EXPECT_TRUE(bitmap.glyphs[1]) << "a bitmap font may have an icon there";
  EXPECT_FALSE(bitmap.glyphs['\r']);
}

class Outlines : public testing::Test {
 protected:
  void SetUp() override {
    if (system_font("fonts/opentype/spleen/spleen-8x16.otf").empty() ||
        system_font("fonts/truetype/dejavu/DejaVuSans.ttf").empty()) {
      GTEST_SKIP() << "Spleen or DejaVu is not installed";
    }
  }
};

TEST_F(Outlines, SpleensAreItsBitmaps) {
  for (const std::string size : {"6x12", "8x16", "16x32"}) {
    const Typeface ours = typeface(system_font("fonts/opentype/spleen/spleen-" + size + ".otf"));
    const Typeface theirs = typeface(system_font("fonts/X11/misc/spleen-" + size + ".pcf.gz"));
    for (int code = '!'; code <= '~'; ++code) {
      EXPECT_EQ(ink_art(ours.glyphs[code]), ink_art(theirs.glyphs[code])) << size << ' ' << code;
      EXPECT_EQ(ours.glyphs[code].advance, theirs.glyphs[code].advance);
    }
  }
}

TEST_F(Outlines, NoOrdinaryFontIsTakenForAPixelFont) {
  for (const std::string folder : {"fonts/truetype/dejavu/", "fonts/truetype/liberation/"}) {
    for (const Path& name : list_files(host_path("/usr/share/" + folder)).files) {
      EXPECT_FALSE(typeface(system_font(folder + to_utf8(name))).origin.on_grid) << name;
    }
  }
}

void expect_stand_ins(const Typeface& original, const std::string& name) {
  const Frame model = frame_of(original);
  for (const std::string source : {"dejavu/DejaVuSans", "liberation/LiberationSerif-Regular",
                                   "liberation/LiberationSans-Italic"}) {
    SCOPED_TRACE(testing::Message() << source << " like " << name);
    const Typeface face =
        typeface(system_font("fonts/truetype/" + source + ".ttf"), {.like = model});
    const Frame frame = frame_of(face);
    EXPECT_EQ(std::tuple(frame.height, frame.y_offset, frame.baseline),
              std::tuple(model.height, model.y_offset, model.baseline));
    EXPECT_NEAR(frame.cap_height, model.cap_height, 1);
    for (int code = '!'; code < code_count; ++code) {
      const Rect ink = ink_of(face.glyphs[code]);
      if (!face.glyphs[code] || code == 0xA0 || code == 0xAD || code == '_') continue;
      EXPECT_FALSE(ink.empty()) << code;
      EXPECT_LT(ink.right, face.glyphs[code].advance) << code;
    }
    EXPECT_EQ(ink_of(face.glyphs[0xC9]).bottom, ink_of(face.glyphs['E']).bottom)
        << "É is on the baseline";
    EXPECT_EQ(ink_of(face.glyphs['p']).top, ink_of(face.glyphs['n']).top);
  }
}

TEST_F(Outlines, LikeMatchesTheCapitalsAndLeavesAGap) {
  expect_stand_ins(sample_font(), "the sample");
}

TEST_F(Corpus, EveryFontCanBeReplacedByASansASerifAndAnItalic) {
  if (system_font("fonts/truetype/dejavu/DejaVuSans.ttf").empty()) {
    GTEST_SKIP() << "DejaVu is not installed";
  }
  for (const auto& [name, file] : files("fnt", "fnt")) expect_stand_ins(typeface(file), name);
}

TEST_F(Outlines, LikeNarrowsTowardTheOriginal) {
  const Bytes file = system_font("fonts/truetype/dejavu/DejaVuSans.ttf");
  Frame model{.height = 18, .baseline = 14, .cap_height = 12};
  const double natural = frame_of(typeface(file, {.like = model})).letter_width;
  model.letter_width = 0.8 * natural;
  EXPECT_NEAR(frame_of(typeface(file, {.like = model})).letter_width, model.letter_width, 0.5);
  model.letter_width = 1;
  EXPECT_GT(frame_of(typeface(file, {.like = model})).letter_width, 0.6 * natural);
}

TEST_F(Outlines, MergeUnderClipKeepsLettersOnTheBaseline) {
  const Bytes file = system_font("fonts/truetype/dejavu/DejaVuSans.ttf");
  const Typeface face =
      merged(data("sample.fnt"), file, {.codes = code_range(0xC0, 0xFF), .fit = Fit::clip}).font;
  EXPECT_EQ(face.height(), sample_font().height);
  for (const int code : {0xC0, 0xC9, 0xD6}) {
    EXPECT_EQ(ink_of(face.glyphs[code]).bottom, ink_of(face.glyphs['E']).bottom);
  }
}

}  // namespace
}  // namespace tafnt::test
