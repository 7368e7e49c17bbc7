#include <cmath>

#include "formats/grid/layout.h"
#include "formats/grid/sheet.h"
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
    heard.clear();
    return cells_of(
        read_grid({layout.width(), layout.height(), pixels.data()}, heard, on_damage).face);
  }

  std::string refused() {
    return refusal([&] { read(); });
  }

  void SetUp() override { pixels = colors_of(draw_grid(font, layout.cell_width)); }

  static constexpr Color black{0, 0, 0};
  static constexpr Color white{255, 255, 255};
  static constexpr Color erased{0, 0, 0, 0};

  Font font = font_of({{'A', "#. .#"}, {'B', "# #"}});
  grid::Layout layout = grid::Layout::of(font, roomy_cell_width(font));
  std::vector<Color> pixels;
  Notices heard;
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

TEST_F(GridEdit, ADarkColourIsInkAndALightOneIsRefused) {
  for (const Color dark : {Color{255, 0, 0}, {0, 64, 192}, {127, 127, 127}, {0x20, 0x38, 0x64}}) {
    paint('A', 1, 0, dark);
    paint('C', 0, 1, dark);
    EXPECT_EQ(art(read().glyphs['A']), "## .#");
    EXPECT_EQ(art(read().glyphs['C']), ". #");
    EXPECT_EQ(told(heard), "");
  }
  paint('A', 1, 0, {0, 255, 0});
  EXPECT_TRUE(contains(refused(), "cell 0x41: the colour at pixel"));
}

class SampleEdit : public GridEdit {
 protected:
  SampleEdit() {
    font = sample_font();
    layout = grid::Layout::of(font, roomy_cell_width(font));
  }

  /// Digits are tenths of black paint, mixed in linear light as editors do.
  void brush(int slot, std::string_view rows, Color ground) {
    const int width = static_cast<int>(rows.find(' '));
    for (int i = 0; i < std::ssize(rows); ++i) {
      if (rows[i] == ' ') continue;
      const double kept = std::pow(rows[i] == '.' ? 1 : 1 - (rows[i] - '0') / 10.0, 1 / 2.2);
      const auto mix = [&](int part) { return static_cast<std::uint8_t>(part * kept); };
      paint(slot, i % (width + 1), i / (width + 1), {mix(ground.r), mix(ground.g), mix(ground.b)});
    }
  }
};

TEST_F(SampleEdit, ASoftStrokeStaysInOnePieceAndItsCellIsNamed) {
  brush(0xC0, "93..... .431... .137... ...3431 .....39", white);
  brush(0xC1, "93..... .431... .137... ...3431 .....39", grid::colors[grid::tone::cell]);
  const Font back = read();
  for (const int code : {0xC0, 0xC1}) {
    EXPECT_EQ(art(back.glyphs[code]).substr(0, 39), "#...... .#..... ..##... ....#.. .....##");
  }
  EXPECT_TRUE(contains(told(heard), "soft paint in 0xC0-0xC1"));
}

TEST_F(SampleEdit, GreyPaperAndHalfErasedInkAreNoStrokes) {
  std::replace(pixels.begin(), pixels.end(), white, Color{200, 200, 200});
  paint('A', 7, 3, {94, 116, 157});
  EXPECT_EQ(read(), font);
  EXPECT_EQ(told(heard), "");
}

TEST_F(SampleEdit, WhiteThatWasMadeTransparentStillGivesTheWidths) {
  const std::ptrdiff_t cells = grid::Layout::top * layout.width();
  for (const std::ptrdiff_t from : {cells, std::ptrdiff_t{0}}) {
    std::replace(pixels.begin() + from, pixels.end(), white, erased);
    EXPECT_EQ(read(), font);
    EXPECT_TRUE(contains(told(heard), "white has become transparent"));
  }
}

TEST_F(SampleEdit, WhiteThatHasBecomeTheBackdropIsRefusedOrReported) {
  std::replace(pixels.begin() + grid::Layout::top * layout.width(), pixels.end(), white,
               grid::colors[grid::tone::cell]);
  EXPECT_TRUE(contains(refused(), "widths are lost"));
  EXPECT_FALSE(read(OnDamage::salvage).glyphs[' ']);
  EXPECT_TRUE(contains(told(heard), "widths are lost"));
}

TEST_F(GridEdit, AnErasedPixelOfTheStripIsBlamedOnTheStrip) {
  for (int i = 0; i < 96; ++i) {
    Color& pixel = pixels[(1 + i / 12) * layout.width() + 1 + i % 12];
    const Color was = std::exchange(pixel, erased);
    const std::string message = refused();
    EXPECT_EQ(message == "(accepted)", was == white);
    EXPECT_TRUE(contains(message + told(heard), "header strip"));
    pixel = was;
  }
}

TEST_F(SampleEdit, MayBeEnlargedByAWholeFactor) {
  for (const int factor : {2, 3, 4, 7}) {
    const auto [back, told] = load(write_png(draw_grid(font, 15).scaled(factor)));
    EXPECT_EQ(back, font);
    EXPECT_EQ(told, "");
  }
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

TEST_F(SampleEdit, AStrokeThatComesOutOfACellIsBlamedOnThatCell) {
  const std::vector<Color> clean = pixels;
  for (const auto& [x, y, dx, dy] :
       {std::array{0, 3, -1, 0}, {1, 0, 0, -1}, {14, 3, 1, 0}, {1, 10, 0, 1}}) {
    for (const int length : {2, 3}) {
      pixels = clean;
      for (int i = 0; i < length; ++i) paint('B', x + i * dx, y + i * dy, black);
      EXPECT_TRUE(contains(refused(), "cell 0x42: there is paint in the gutter"))
          << x << y << length;
      EXPECT_TRUE(contains(refused(), "that of B (U+0042)"));
    }
  }
}

TEST_F(SampleEdit, SalvageKeepsWhatRanOverAtTheRightAndClearsTheRest) {
  for (int x = 0; x <= layout.cell_width; ++x) paint(0xC0, x, 0, black);
  paint('A', 2, -1, white);
  Font back = read(OnDamage::salvage);
  EXPECT_EQ(art(back.glyphs[0xC0]).substr(0, 18), std::string(16, '#') + " .");
  back.glyphs[0xC0] = {};
  EXPECT_EQ(back, font);
}

TEST_F(SampleEdit, AnEmptyCellShowsItsCharacterWhichIsNeverInk) {
  const auto hint_of = [&](int slot) {
    std::string rows;
    for (int i = 0; i < 6 * 11; ++i) {
      const Color color =
          pixels[(layout.y(slot) + i / 6) * layout.width() + layout.x(slot) + 2 + i % 6];
      rows += color == grid::colors[grid::tone::hint] ? '#' : '.';
    }
    return rows;
  };
  EXPECT_TRUE(contains(hint_of(0xDE), "####..#...#.####..#.....")) << "a thorn";
  EXPECT_EQ(hint_of(0x81).find("#.#.#."), 6 * frame_of(font).baseline);
  EXPECT_EQ(std::ranges::count(hint_of(0x81), '#'), 3) << "a hole has only the baseline";

  // Paint around the hint, and leave it showing.
  paint(0xDE, 6, 0, black);
  paint(0xDE, 0, 0, white);
  EXPECT_EQ(std::ranges::count(art(read().glyphs[0xDE]), '#'), 1);
  for (Color& c : pixels) c.r = c.g = c.b = static_cast<std::uint8_t>(luma_of(c));
  EXPECT_EQ(std::ranges::count(art(read().glyphs[0xDE]), '#'), 1);
  EXPECT_EQ(told(heard), "");
}

TEST_F(SampleEdit, ABoxAwayFromTheLeftOfItsCellIsNamed) {
  paint(0xC0, 5, 0, white);
  read();
  EXPECT_TRUE(contains(told(heard), "the box in 0xC0 (À) does not start at the left"));
}

TEST(Sheet, IsCutWhateverItsColoursAndRows) {
  const Font font = sample_font();
  for (const auto& [rows, first] : {std::pair{6, 32}, {8, 0}, {14, 32}, {16, 0}}) {
    Picture sheet(16 * 10, rows * font.height, {{255, 0, 255}, {250, 250, 90}});
    for (int code = '!'; code <= '~'; ++code) {
      sheet.stamp(font.glyphs[code], (code - first) % 16 * 10 + 1,
                  (code - first) / 16 * font.height);
    }
    const Font cut =
        cells_of(grid::cut_sheet({sheet.width(), sheet.height(), colors_of(sheet).data()}));
    for (const char letter : {'A', 'g', 'm', '7'}) {
      EXPECT_EQ(cut.glyphs[letter], font.glyphs[letter]) << rows;
    }
    EXPECT_TRUE(cut.glyphs[' ']);
  }
  const std::vector<Color> odd(17);
  EXPECT_TRUE(contains(refusal([&] { grid::cut_sheet({17, 1, odd.data()}); }), "16 equal columns"));
}

TEST_F(GridEdit, AnyWrongPixelOfTheStripIsNoticedAndTheGlyphsCanBeSaved) {
  for (int i = 0; i < 96; ++i) {
    Color& pixel = pixels[(1 + i / 12) * layout.width() + 1 + i % 12];
    const Color was = std::exchange(pixel, pixel == black ? white : black);
    EXPECT_EQ(remedy_for([&] { read(); }), Remedy::new_strip);
    EXPECT_EQ(read(OnDamage::salvage).glyphs, font.glyphs);
    pixel = was;
  }
}

TEST_F(GridEdit, SaysWhyAPictureIsNotAGrid) {
  const auto why = [](const Picture& picture) {
    return refusal([&] { load(write_png(picture)); });
  };
  EXPECT_TRUE(contains(why(render_sheet(font)), "not a font grid"));
  EXPECT_TRUE(contains(why(grid::draw_backdrop(font, layout)), "show the Glyphs layer"));
  EXPECT_TRUE(contains(why(draw_grid(Font(), 6)), "the font is empty"));
  EXPECT_TRUE(contains(why(Picture(5000, 1, {white})), "the limit is 4381"));

  Notices notices;
  const ColorView cropped{layout.width(), layout.height() - grid::Layout::rows, pixels.data()};
  EXPECT_TRUE(contains(refusal([&] { read_grid(cropped, notices); }), "cropped or resized"));
}

TEST(Grid, KeepsRandomFontsThroughPng) {
  std::mt19937 random(3);
  for (int i = 0; i < 24; ++i) {
    const Font font = random_font(random);
    const auto [back, told] = load(saved(font, "png"));
    ASSERT_EQ(back, font) << i;
    ASSERT_EQ(told, "");
  }
}

TEST(Grid, RefusesEveryTruncatedPngThatLosesPixels) {
  const Bytes file = saved(font_of({{'A', "#"}}), "png");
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
    const Bytes untagged = bytes_of(test_file("data/stored/v1.fnt"));
    EXPECT_EQ(write_fnt(font), write_fnt(load(untagged, in_page("1251")).font));
    EXPECT_EQ(write_fnt(load(untagged).font), untagged);
    EXPECT_EQ(font.codepage->name, "cp1251");
    EXPECT_EQ(told, "");
  }
}

TEST(Stored, Version2FilesOpenWhole) {
  const Font font = load(bytes_of(test_file("data/stored/v1.bdf"))).font;
  for (const char* name : {"data/stored/v2.fnt", "data/stored/v2.png", "data/stored/v2.ttf"}) {
    EXPECT_EQ(load(bytes_of(test_file(name))).font, font);
  }
  const Typeface menu = typeface(bytes_of(test_file("data/stored/v2.gaf")));
  const Typeface grid = typeface(bytes_of(test_file("data/stored/v2-menu.png")));
  EXPECT_TRUE(diff_fonts(menu, grid).empty());
  EXPECT_EQ(grid.codepage->name, "cp1251");
  EXPECT_EQ(grid.glyphs['A'].left, 1);
}

}  // namespace
}  // namespace tafnt::test
