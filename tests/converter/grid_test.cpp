#include "support/testing.h"

namespace tafnt::test {
namespace {

class GridEdit : public testing::Test {
 protected:
  GridEdit() { font.y_offset = -5; }

  void paint(int slot, int x, int y, Color color) {
    pixels[(layout.y(slot) + y) * layout.width() + layout.x(slot) + x] = color;
  }

  Font read(OnDamage on_damage = OnDamage::refuse) {
    Notices notices;
    return read_grid({layout.width(), layout.height(), pixels.data()}, notices, on_damage).font;
  }

  std::string refused() {
    return refusal([&] { read(); });
  }

  void SetUp() override { pixels = colors_of(draw_grid(font, layout.cell_width)); }

  static constexpr Color black{0, 0, 0};
  static constexpr Color white{255, 255, 255};
  static constexpr Color erased{0, 0, 0, 0};

  Font font = font_of({{'A', "#. .#"}, {'B', "# #"}});
  GridLayout layout = GridLayout::of(font);
  std::vector<Color> pixels;
};

TEST_F(GridEdit, PaintBesideABoxWidensIt) {
  paint('A', 3, 1, black);
  paint('B', 1, 0, white);
  EXPECT_EQ(art(read().glyphs['A']), "#... .#.#");
  EXPECT_EQ(art(read().glyphs['B']), "#. #.");
}

TEST_F(GridEdit, ErasingNarrowsAndDeletes) {
  for (const int y : {0, 1}) {
    paint('A', 1, y, erased);
    paint('B', 0, y, erased);
  }
  EXPECT_EQ(art(read().glyphs['A']), "# .");
  EXPECT_FALSE(read().glyphs['B']);
}

TEST_F(GridEdit, HalfErasedPaintIsGone) {
  paint('A', 1, 0, {255, 255, 255, 128});
  paint('A', 1, 1, {205, 214, 236});  // The same over the backdrop, mixed in linear light.
  EXPECT_EQ(art(read().glyphs['A']), "# .");
}

TEST_F(GridEdit, PaintInAnEmptyCellAddsAGlyph) {
  paint(0xFF, 1, 0, black);
  paint(placeholder_slot, 0, 1, black);
  EXPECT_EQ(art(read().glyphs[0xFF]), ".# ..");
  EXPECT_EQ(art(read().glyphs[placeholder_slot]), ". #");
}

TEST_F(GridEdit, SoftPaintOverTheBackdropCountsFromAboutHalf) {
  const Color backdrop = draw_backdrop(layout).palette()[tone::cell];
  for (int alpha = 0; alpha < 256; ++alpha) {
    paint('B', 1, 0, over({0, 0, 0, static_cast<std::uint8_t>(alpha)}, backdrop));
    const std::string rows = art(read().glyphs['B']);
    EXPECT_TRUE(alpha > 120 || rows == "# #") << alpha;
    EXPECT_TRUE(alpha < 140 || rows == "## #.") << alpha;
  }
}

TEST_F(GridEdit, ADarkColourIsInkAndALightOneIsRefused) {
  for (const Color dark : {Color{255, 0, 0}, {0, 64, 192}, {127, 127, 127}}) {
    paint('A', 1, 0, dark);
    EXPECT_EQ(art(read().glyphs['A']), "## .#");
  }
  paint('A', 1, 0, {0, 255, 0});
  EXPECT_TRUE(contains(refused(), "cell 0x41: the colour at pixel"));
}

TEST_F(GridEdit, RefusesAPictureThatHasLostItsWhite) {
  std::replace(pixels.begin(), pixels.end(), white, erased);
  EXPECT_TRUE(contains(refused(), "widths are lost"));
}

TEST_F(GridEdit, SurvivesAnyUsualConversionToGrey) {
  const std::vector<Color> original = pixels;
  for (const auto [r, g, b] : {std::array{299, 587, 114}, {213, 715, 72}}) {
    pixels = original;
    for (Color& c : pixels) {
      c.r = c.g = c.b = static_cast<std::uint8_t>((c.r * r + c.g * g + c.b * b + 500) / 1000);
    }
    EXPECT_EQ(read(), font);
  }
}

TEST_F(GridEdit, PaintInAGutterIsRefusedWithItsCell) {
  paint('A', layout.cell_width, 0, black);
  EXPECT_TRUE(contains(refused(), "cell 0x41: there is paint in the gutter"));
  paint('A', layout.cell_width, 0, erased);
  paint('B', 0, layout.cell_height, white);
  EXPECT_TRUE(contains(refused(), "cell 0x42: there is paint in the gutter"));
}

TEST_F(GridEdit, AnyWrongPixelOfTheStripIsNoticedAndTheGlyphsCanBeSaved) {
  for (int i = 0; i < 96; ++i) {
    Color& pixel = pixels[(1 + i / 12) * layout.width() + 1 + i % 12];
    const Color was = std::exchange(pixel, pixel == black ? white : black);
    EXPECT_TRUE(contains(refused(), "--salvage"));
    EXPECT_EQ(read(OnDamage::salvage).glyphs, font.glyphs);
    pixel = was;
  }
}

TEST_F(GridEdit, SaysWhyAPictureIsNotAGrid) {
  const auto why = [](const Picture& picture) {
    return refusal([&] { load(write_png(picture)); });
  };
  EXPECT_TRUE(contains(why(render_sheet(font)), "not a font grid"));
  EXPECT_TRUE(contains(why(draw_grid(font, 6).scaled(2)), "cropped or scaled"));
  EXPECT_TRUE(contains(why(draw_backdrop(layout)), "show the Glyphs layer"));
  EXPECT_TRUE(contains(why(draw_grid(Font(), 6)), "the font is empty"));
  EXPECT_TRUE(contains(why(Picture(5000, 1, {white})), "the limit is 4381"));

  Notices notices;
  const ColorView cropped{layout.width(), layout.height() - GridLayout::rows, pixels.data()};
  EXPECT_TRUE(contains(refusal([&] { read_grid(cropped, notices); }), "cropped or resized"));
}

TEST(Grid, KeepsRandomFontsThroughPng) {
  std::mt19937 random(3);
  for (int i = 0; i < 24; ++i) {
    const Font font = random_font(random);
    const auto [back, told] = load(save_font(font, Format::png, ""));
    ASSERT_EQ(back, font) << i;
    ASSERT_EQ(told, "");
  }
}

TEST(Grid, RefusesEveryTruncatedPngThatLosesPixels) {
  const Bytes file = save_font(font_of({{'A', "#"}}), Format::png, "");
  constexpr std::size_t end_chunk = 12;
  for (std::size_t size = 8; size < file.size() - end_chunk; ++size) {
    EXPECT_TRUE(contains(refusal([&] { load(ByteView(file).first(size)); }), "the PNG is damaged"));
  }
}

TEST(Grid, RefusesCellsNarrowerThanAGlyph) {
  EXPECT_TRUE(contains(refusal([] { draw_grid(font_of({{'A', "##."}}), 2); }), "would cut 0x41"));
}

// These files are what users have stored. They are never made again.
TEST(Stored, Version1FilesOpenWhole) {
  for (const char* name : {"data/stored/v1.bdf", "data/stored/v1.png"}) {
    const auto [font, told] = load(bytes_of(test_file(name)));
    EXPECT_EQ(write_fnt(font), bytes_of(test_file("data/stored/v1.fnt")));
    EXPECT_EQ(font.codepage->name, "cp1251");
    EXPECT_EQ(told, "");
  }
}

}  // namespace
}  // namespace tafnt::test
