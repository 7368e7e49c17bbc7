#include <algorithm>

#include "support/oracle.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

Font tiny_font() {
  return font_of({{'A', "#. .."}, {'B', "..# ###"}, {0x80, "# #"}, {'\n', "# #"}, {0, "# #"}});
}

std::string rendered(const std::vector<std::string>& lines, const TextStyle& style = {}) {
  Notices notices;
  return art(render_text(tiny_font(), lines, notices, style));
}

TEST(Text, AMissingGlyphDrawsNothingAndMovesNothing) {
  EXPECT_EQ(text_width(font_of({{'A', "#########."}}), "A A"), 20);
  EXPECT_EQ(rendered({"A A"}), "#.#. ....");
}

TEST(Text, EndsAtNulOrLineFeed) {
  EXPECT_EQ(text_width(tiny_font(), "A\nB"), 2);
  EXPECT_EQ(text_width(tiny_font(), std::string("A\0B", 3)), 2);
  EXPECT_EQ(rendered({"A\nB"}), "#. ..");
  EXPECT_EQ(rendered({std::string("A\0B", 3)}), "#. ..");
}

TEST(Text, DropsTrailingBytesUnderAWidthLimitAndKeepsAnExactFit) {
  EXPECT_EQ(visible_text(tiny_font(), "ABA", 5), "AB");
  EXPECT_EQ(visible_text(tiny_font(), "ABA", 4), "A");
  TextStyle style;
  style.max_width = 6;
  EXPECT_EQ(rendered({"ABA"}, style), "#...# ..###");
}

TEST(Text, IsNotDrawnOutsideThePicture) {
  Picture picture(4, 2, {});
  EXPECT_TRUE(
      contains(refusal([&] { draw_text(picture, tiny_font(), "AB", 0, 0); }), "does not fit"));
}

TEST(Render, MapsTheEuroToByte0x80AndStacksLines) {
  EXPECT_EQ(rendered({"€", "", "B"}), "#.. #.. ... ... ..# ###");
}

TEST(Render, NamesWhatTheFontOrTheCodePageLacks) {
  Notices notices;
  render_text(tiny_font(), {"AжéжA"}, notices);
  EXPECT_EQ(told(notices),
            "f: not drawn, because code page cp1252 lacks them: ж (U+0436)\n"
            "f: not drawn, because the font lacks them: é (U+00E9) at 0xE9\n");
}

TEST(Render, DrawsTheShadowOneRightAndThreeDown) {
  TextStyle style;
  style.shadow = Color{9, 9, 9};
  EXPECT_EQ(rendered({"A"}, style), "#.. ... ... .2. ...");
}

TEST(Render, ScalesAndColours) {
  TextStyle style;
  style.scale = 2;
  EXPECT_EQ(rendered({"A"}, style), "##.. ##.. .... ....");
  style.foreground = parse_color("#FF000080");
  style.background = parse_color("transparent");
  const Bytes file = write_png(render_glyph(font_of({{1, "#."}}), 1, style));
  const DecodedPng png = read_png(file, 4);
  EXPECT_EQ(png.view.pixels[0], (Color{255, 0, 0, 128}));
  EXPECT_EQ(png.view.pixels[2].a, 0);
  EXPECT_EQ(over(style.foreground, parse_color("#0000ff")), (Color{128, 0, 127, 255}));
}

TEST(Render, RefusesBadColoursAndAbsurdSizes) {
  for (const char* color : {"red", "#123", "#12345g", "123456", "#-12345", ""}) {
    EXPECT_TRUE(
        contains(refusal([&] { parse_color(color); }), "#rrggbb, #rrggbbaa or transparent"));
  }
  TextStyle style;
  style.scale = 100'000;
  EXPECT_TRUE(
      contains(refusal([&] { rendered({"B"}, style); }), "would be 300000 x 200000 pixels"));
  EXPECT_TRUE(contains(refusal([&] { rendered({" "}); }), "nothing"));
}

TEST(Render, EqualsFreeTypesDrawingOfOurBdf) {
  std::mt19937 random(4);
  for (int i = 0; i < 40; ++i) {
    const Font font = i == 0 ? sample_font() : random_font(random);
    const Bytes bdf = saved(font, "bdf");
    const Oracle freetype(bdf);
    std::string text;
    Drawn expected;
    for (int code = ' '; code < code_count; ++code) {
      if (!font.glyphs[code]) continue;
      text += to_utf8(font.codepage->characters[code]);
      const Drawn one = freetype.draw(font.codepage->characters[code]).value_or(Drawn());
      for (const auto& [y, x] : one.ink) {
        expected.ink.emplace_back(y + freetype.ascent(), x + expected.advance);
      }
      expected.advance += one.advance;
    }
    if (text.empty()) continue;
    Notices notices;
    const Picture picture = render_text(font, {text}, notices);
    ASSERT_EQ(picture.width(), expected.advance);
    ASSERT_EQ(picture.height(), font.height);
    ASSERT_EQ(std::ranges::count(picture.pixels(), 1), std::ssize(expected.ink));
    for (const auto& [y, x] : expected.ink) ASSERT_EQ(picture.row(y)[x], 1);
  }
}

TEST(Sheet, ShowsEveryGlyphOnItsBoxInTheRowsThatHaveAny) {
  const Picture sheet = render_sheet(tiny_font());
  EXPECT_EQ(std::ranges::count(sheet.pixels(), 3), 11);
  EXPECT_EQ(std::ranges::count(sheet.pixels(), 2), 5);
  EXPECT_EQ(sheet.height(), 11 + 3 * 8);
}

TEST(Thumbnail, IsSquareAndStartsWithTheLetters) {
  EXPECT_EQ(art(render_thumbnail(font_of({{'!', "#"}, {'A', "#."}}), 7)),
            "....... ....... ..#.#.. ....... ....... ....... .......");
}

}  // namespace
}  // namespace tafnt::test
