#include "support/oracle.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

constexpr const char* unicode_charset = "CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\n";

std::string as_bdf(const Font& font, std::string_view family = "Test") {
  return std::string(as_text(saved(font, "bdf", family)));
}

/// A glyph that can be told by its width.
std::string marked(int code, int width = 1) { return bdf_glyph(code, width, 0, 0, "#"); }

TEST(BdfExport, WritesTheDialectThatEditorsKeep) {
  Font font = font_of(
      {{'A', "#. #. .."}, {0x80, "### ... ..#"}, {0xE9, "# . ."}, {placeholder_slot, "# # #"}});
  font.y_offset = -2;
  const std::string text = as_bdf(font);
  EXPECT_TRUE(text.starts_with(
      "STARTFONT 2.1\nFONT -TA-Test-Medium-R-Normal--3-30-72-72-P-20-ISO10646-1\n"));
  EXPECT_TRUE(contains(
      text,
      "FONT_ASCENT 2\nFONT_DESCENT 1\nDEFAULT_CHAR 65533\n_TA_Y_OFFSET \"-2\"\nENDPROPERTIES"));
  EXPECT_TRUE(contains(text,
                       "STARTCHAR uni20AC\nENCODING 8364\nSWIDTH 1000 0\nDWIDTH 3 0\nBBX 3 3 0 "
                       "-1\nBITMAP\nE0\n00\n20\n"));
  EXPECT_LT(text.find("uni00E9"), text.find("uni20AC"));
  EXPECT_TRUE(contains(as_bdf(font_of({{'A', "#"}})), "DEFAULT_CHAR 32\n"));
}

TEST(BdfExport, TreatsTheNameAsData) {
  const Font font = font_of({{'A', "#"}});
  const std::string text = as_bdf(font, "a-\"b\"\nENDFONT");
  EXPECT_TRUE(contains(text, "FONT -TA-a__b_\\x0AENDFONT-Medium-"));
  EXPECT_TRUE(contains(text, "FAMILY_NAME \"a-\"\"b\"\"\\x0AENDFONT\"\n"));
  EXPECT_EQ(load(text).font, font);
  EXPECT_TRUE(contains(as_bdf(font, "café"), "FAMILY_NAME \"cafu00E9\"\n"));
  EXPECT_TRUE(
      contains(as_bdf(font, std::string(300, 'x')), "-TA-" + std::string(100, 'x') + "-Medium"));
}

TEST(BdfRoundTrip, KeepsRandomFontsInEveryCodePageAndFreeTypeAgrees) {
  std::mt19937 random(2);
  for (std::size_t i = 0; i < 6 * codepages().size(); ++i) {
    SCOPED_TRACE(i);
    Font font = random_font(random);
    font.codepage = &codepages()[i % codepages().size()];
    const Bytes file = write_fnt(font);
    const std::string text = as_bdf(load(file, in_page(font.codepage->name)).font);
    const auto [back, told] = load(text);
    ASSERT_EQ(back, font);
    ASSERT_EQ(write_fnt(back), file);
    ASSERT_EQ(told, "");

    const Oracle freetype(as_bytes(text));
    ASSERT_TRUE(freetype);
    for (int code = 0; code < code_count; ++code) {
      const Drawn theirs = freetype.draw(font.codepage->characters[code]).value_or(Drawn());
      ASSERT_TRUE(theirs == drawn(font.glyphs[code], freetype.ascent())) << code;
    }
  }
}

TEST(BdfImport, MapsUnicodeThroughTheOptionThenThePropertyThen1252) {
  const std::string glyphs = marked(0x20AC, 2) + marked(0x416, 3) + marked(0x44F);
  const auto [plain, told] = load(bdf_font(glyphs, unicode_charset));
  EXPECT_EQ(format_codes(plain.codes()), "0x80");
  EXPECT_EQ(told, "f: left out 2 glyphs with no byte in cp1252; cp1251 has more of its letters\n");

  const std::string labelled =
      bdf_font(glyphs, unicode_charset + std::string("_TA_CODEPAGE cp1251\n"));
  EXPECT_EQ(format_codes(load(labelled).font.codes()), "0x20,0x88,0xC6,0xFF");
  EXPECT_EQ(load(labelled, in_page("866")).font.glyphs[0x86].width(), 3);
}

TEST(BdfImport, UsesAC1CodeOnlyWhenTheProperOneIsAbsent) {
  const Font font =
      load(bdf_font(marked(0x20AC, 2) + marked(0x80, 3) + marked(0x99, 4), unicode_charset)).font;
  EXPECT_EQ(font.glyphs[0x80].width(), 2);
  EXPECT_EQ(font.glyphs[0x99].width(), 4);
  EXPECT_FALSE(load(bdf_font(marked('A') + marked(0x80), unicode_charset), in_page("1251"))
                   .font.glyphs[0x80]);
}

TEST(BdfImport, TakesLatin1OrNoCharsetWithWideCodesForUnicode) {
  for (const char* charset : {"", "CHARSET_REGISTRY \"ISO8859\"\nCHARSET_ENCODING \"1\"\n"}) {
    EXPECT_EQ(format_codes(load(bdf_font(marked(0xE9) + marked(0x2122), charset)).font.codes()),
              "0x20,0x99,0xE9");
  }
}

std::string in_charset(std::string_view charset, std::string_view glyphs) {
  return bdf_font(glyphs, "CHARSET_REGISTRY \"" + std::string(charset) + "\"\n");
}

TEST(BdfImport, RecodesAKnownPageToTheWindowsPageOfItsScript) {
  const std::tuple<const char*, int, const char*, const char*> cases[] = {
      {"koi8-r", 0xC0, "cp1251", "0xFE"},     {"IBM-437", 0x94, "cp1252", "0xF6"},
      {"ISO8859-2", 0xB1, "cp1250", "0xB9"},  {"ISO8859-7", 0xB6, "cp1253", "0xA2"},
      {"ISO8859-15", 0xA4, "cp1252", "0x80"}, {"cp866", 0x80, "cp1251", "0xC0"}};
  for (const auto& [charset, code, page, byte] : cases) {
    const std::string text = in_charset(charset, marked(' ') + marked(code));
    const auto [font, told] = load(text);
    EXPECT_EQ(font.codepage->name, page);
    EXPECT_EQ(format_codes(font.codes()), std::string("0x20,") + byte);
    EXPECT_TRUE(contains(told, "recoded from"));
    for (const char* keeping : {charset, "raw"}) {
      EXPECT_TRUE(load(text, in_page(keeping)).font.glyphs[code]) << charset;
    }
  }
}

TEST(BdfImport, NeverCallsAnUnknownCharsetWindows1252) {
  const std::string text = in_charset("ISO8859-4", marked(' ') + marked(0xC0));
  const auto [font, told] = load(text);
  EXPECT_EQ(font.codepage->name, "raw");
  EXPECT_TRUE(font.glyphs[0xC0]);
  EXPECT_TRUE(contains(told, "(ISO8859-4) is not a known one"));
  EXPECT_EQ(load(text, in_page("1251")).font.codepage->name, "cp1251");
}

TEST(BdfImport, SuggestsAnotherPageOnlyForAnAlphabet) {
  std::string glyphs = marked(' ') + marked(0x3B1);
  for (int code = 0x2500; code < 0x2520; ++code) glyphs += marked(code);
  EXPECT_EQ(load(bdf_font(glyphs, unicode_charset)).told,
            "f: left out 33 glyphs with no byte in cp1252\n");
}

TEST(BdfImport, GivesAForeignTextFontASpaceAndOurOwnNone) {
  const auto [font, told] = load(bytes_of(test_file("data/no-space.bdf")));
  EXPECT_EQ(font.glyphs[' '], Glyph(4, 8));
  EXPECT_TRUE(contains(told, "added a space"));
  const Font ours = font_of({{'A', "#."}});
  for (const char* format : {"bdf", "png"}) EXPECT_EQ(load(saved(ours, format)).font, ours);
}

TEST(BdfImport, TakesTheSecondNumberOfAnEncodingAndNoLineForAKeyword) {
  std::string glyph = marked(65, 3);
  glyph.replace(glyph.find("65"), 2, "-1 65");
  const Font font = load(bdf_font(glyph, std::string(64, '-') + "\n_TA_Y_OFFSET 7\n")).font;
  EXPECT_EQ(font.glyphs['A'].width(), 3);
  EXPECT_EQ(font.y_offset, 7);
}

TEST(BdfExport, CarriesTheCreditsOver) {
  const std::string licence = "COMMENT Free to share\nNOTICE \"" + std::string(1500, 'x') + "\"\n";
  Notices notices;
  const Typeface face = load_typeface(
      as_bytes(bdf_font(marked('A'), "COPYRIGHT \"\xA9 \"\"Ann\"\"\"\n" + licence)), notices);
  const Bytes file = saved(face, "bdf");
  EXPECT_TRUE(contains(as_text(file), "\nCOPYRIGHT \"(c) \"\"Ann\"\"\"\n"));
  EXPECT_TRUE(contains(as_text(file), "\nCOMMENT Free to share\n"));
  EXPECT_GE(std::ranges::count(file, 'x'), 1500);
  EXPECT_TRUE(Oracle(file));
  EXPECT_EQ(saved(load_typeface(file, notices), "bdf"), file);
}

TEST(BdfImport, TakesTheLaterOfTwoGlyphsAndNamesBothLines) {
  const auto [font, told] = load(bdf_font(marked('A', 2) + marked('A', 3) + marked(' ')));
  EXPECT_EQ(font.glyphs['A'].width(), 3);
  EXPECT_EQ(told, "f:16: 1 code defined twice, and the later glyph wins: 65 on lines 9 and 16\n");
}

TEST(BdfImport, CountsUnencodedGlyphsAndDropsBlankOnesOfNoWidth) {
  const auto [font, told] = load(bdf_font(marked(-1) + marked('A') + bdf_glyph('B', 0, 0, 0, "")));
  EXPECT_EQ(format_codes(font.codes()), "0x20,0x41");
  EXPECT_TRUE(contains(told, "left out 1 glyph"));
}

TEST(BdfImport, RefusesAFontWithNoByteAndNamesItsCharset) {
  const std::string text =
      bdf_font(marked(700), "CHARSET_REGISTRY \"UW\"\nCHARSET_ENCODING \"Own\"\n");
  EXPECT_EQ(refusal([&] { load(text); }),
            "f:8: no glyph of this font has a byte; its charset is UW-Own");
}

TEST(BdfImport, ReadsOurPropertiesQuotedOrBareAndRefusesBadOnes) {
  const Font font =
      load(bdf_font(marked('A'), "_TA_Y_OFFSET -4\n_TA_FIRST_CODE \"32\"\n_TA_RESERVED 7\n")).font;
  EXPECT_EQ(as_text(write_fnt(font)).substr(0, 4), "\x04\x07\xFC\x20");
  for (const char* bad :
       {"_TA_Y_OFFSET 300\n", "_TA_FIRST_CODE \"x\"\n", "_TA_CODEPAGE \"utf8\"\n"}) {
    EXPECT_TRUE(contains(refusal([&] { load(bdf_font(marked('A'), bad)); }), "f:8: _TA_"));
  }
}

}  // namespace
}  // namespace tafnt::test
