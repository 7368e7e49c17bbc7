#include <map>

#include "core/accents.h"
#include "core/shapes.h"
#include "shape/letters/recognize.h"
#include "support/letters.h"

namespace tafnt::test {
namespace {

Bytes sample_file(std::string_view extension) {
  return bytes_of(test_file("data/sample." + std::string(extension)));
}

Typeface ascii_of(ByteView file) { return typeface(file, {.codes = code_range(' ', '~')}); }

const Shape& glyph_for(const Typeface& face, char32_t character) {
  return face.glyphs[face.codepage->encode(character).value_or(0)];
}

TEST(Extend, GivesEveryLanguageItsLettersInBothKindsOfFont) {
  for (const char* extension : {"fnt", "gaf"}) {
    expect_every_language(sample_file(extension), extension);
  }
}

TEST(Extend, DoesSoInFontsOfOtherDesigners) {
  for (const std::string name : {"5x7", "6x13B", "7x13O", "10x20"}) {
    const Bytes file = system_font("fonts/X11/misc/" + name + ".pcf.gz");
    if (file.empty()) GTEST_SKIP() << "xfonts-base is not installed";
    expect_every_language(saved(ascii_of(file), "fnt"), name);
  }
}

TEST(Extend, CopiesLookAlikesAndBuildsFromTheFontsParts) {
  const Font font = font_of({{'H', "#..#. #..#. ####. #..#. #..#."},
                             {'O', ".##.. #..#. #..#. #..#. .##.."},
                             {'R', "###.. #..#. ###.. #.#.. #..#."}});
  const Font cells = cells_of(extended(write_fnt(font), "cp1251"));
  EXPECT_EQ(cells.glyphs[0xCD], font.glyphs['H']);
  EXPECT_EQ(art(cells.glyphs[0xCF]), "####. #..#. #..#. #..#. #..#.");
  EXPECT_EQ(art(cells.glyphs[0xDF]), ".###. #..#. .###. .#.#. #..#.");
  EXPECT_FALSE(cells.glyphs[0xE0]) << "there is no a to copy";
}

TEST(Extend, MeasuresAFontThatLacksXOrBOrPByItsOtherLetters) {
  const Typeface whole = ascii_of(sample_file("fnt"));
  Typeface part = whole;
  for (const char letter : {'x', 'b', 'p'}) part.glyphs[letter] = {};
  const Typeface expected = extended(saved(whole, "fnt"), "cp1251");
  const Typeface built = extended(saved(part, "fnt"), "cp1251");
  for (const char32_t letter : std::u32string_view(U"пиштц")) {
    EXPECT_TRUE(same_drawing(glyph_for(built, letter), glyph_for(expected, letter)));
  }
}

TEST(Extend, GrowAddsRowsWhereClipShortensTheCapital) {
  const Bytes file = saved(ascii_of(sample_file("fnt")), "fnt");
  const Typeface kept = extended(file, "cp1252");
  const Typeface grown = extended(file, "cp1252", {.fit = Fit::grow});
  EXPECT_GT(grown.height(), kept.height());
  EXPECT_EQ(grown.y_offset - grown.ascent, kept.y_offset - kept.ascent) << "text stays in place";
  const Rect plain = ink_of(glyph_for(grown, 'E'));
  EXPECT_EQ(reboxed(glyph_for(grown, U'É'), plain).mask,
            reboxed(glyph_for(grown, 'E'), plain).mask);
}

TEST(Extend, KeepsAUsersGlyphsTaggedOrNotUnlessTheyAreListed) {
  Font font = cells_of(ascii_of(sample_file("fnt")));
  Glyph own(5, font.height);
  for (int i = 0; i < 5; ++i) own.set_ink(i, i + 2);
  for (const int code : {0x85, 0xC6, 0xE9, 0xFF}) font.glyphs[code] = own;
  for (const char* label : {"cp1252", "cp1251"}) {
    font.codepage = find_codepage(label);
    const Font kept = cells_of(extended(write_fnt(font), "cp1251"));
    for (const int code : {0x85, 0xC6, 0xE9, 0xFF}) {
      EXPECT_EQ(kept.glyphs[code], own) << label << code;
    }
    const Font rebuilt =
        cells_of(extended(write_fnt(font), "cp1251", {.codes = parse_codes("0xC6")}));
    EXPECT_NE(rebuilt.glyphs[0xC6], own);
    EXPECT_EQ(rebuilt.glyphs[0xE9], own);
    EXPECT_FALSE(rebuilt.glyphs[0xC7]);
  }
}

/// As retail fonts are: Western letters, those of code page 437 below them, and boxes.
Bytes like_retail(const Typeface& western) {
  Font font = cells_of(western);
  const CodePage& dos = *find_codepage(437);
  Glyph box(5, font.height);
  for (int y = 2; y < 8; ++y) {
    for (int x = 0; x < 4; ++x) {
      if (x % 3 == 0 || y == 2 || y == 7) box.set_ink(x, y);
    }
  }
  for (int code = 0x80; code < 0xA0; ++code) {
    const char32_t old = dos.decode(code);
    font.glyphs[code] = find_accented(old) && code > 0x80 ? font.glyphs[old] : box;
  }
  return write_fnt(font);
}

TEST(Extend, KnowsByShapeWhatAnUnseenRetailFontShows) {
  const Bytes source = system_font("fonts/X11/misc/7x14.pcf.gz");
  if (source.empty()) GTEST_SKIP() << "xfonts-base is not installed";
  const Typeface western = typeface(source);
  const Bytes file = like_retail(western);
  const auto shown = letters::shown_characters(typeface(file, in_page("cp1251")));
  EXPECT_EQ(shown[0x80], letters::no_character);
  EXPECT_EQ(shown[0x93], U'ô');
  EXPECT_EQ(shown[0xCA], U'Ê');

  const Typeface russian = extended(file, "cp1251");
  EXPECT_TRUE(same_drawing(glyph_for(russian, U'К'), glyph_for(western, 'K')));
  EXPECT_TRUE(same_drawing(glyph_for(russian, U'ё'), glyph_for(western, U'ë')))
      << "the designer's own is moved";
  EXPECT_TRUE(same_drawing(glyph_for(extended(file, "cp1250"), U'ó'), glyph_for(western, U'ó')));
}

TEST(Extend, TakesWhatIsLeftFromADonorAndKeepsTheRows) {
  const Bytes donor = system_font("fonts/truetype/dejavu/DejaVuSans.ttf");
  if (donor.empty()) GTEST_SKIP() << "DejaVu Sans is not installed";
  for (const char* extension : {"fnt", "gaf"}) {
    Notices notices;
    const Typeface before = load_base(sample_file(extension), notices, in_page("cp1255"));
    Typeface face = before;
    EXPECT_TRUE(extend_font(face, notices).missing[0xE0]);
    EXPECT_TRUE(contains(told(notices), "א ב"));

    const auto load = [&](const Typeface& base, const LoadOptions& options) {
      return load_donor(donor, base, notices, options);
    };
    EXPECT_TRUE(extend_font(face, notices, {.donor = load}).donated[0xE0]);
    EXPECT_FALSE(ink_of(face.glyphs[0xE0]).empty());
    EXPECT_TRUE(diff_fonts(before, typeface(saved(face, extension))).header.empty());
  }
}

TEST(Extend, NeverBreaksARandomFont) {
  std::mt19937 random(12);
  for (int round = 0; round < 12; ++round) {
    Font font = random_font(random);
    font.codepage = find_codepage(1250 + round % 4);
    Typeface face = font;
    Notices notices;
    extend_font(face, notices);
    const Font after = cells_of(face);
    EXPECT_EQ(after.height, font.height);
    for (int code = 0; code < 0x80; ++code) {
      if (font.glyphs[code]) {
        EXPECT_EQ(after.glyphs[code], font.glyphs[code]) << round;
      }
    }
  }
}

}  // namespace
}  // namespace tafnt::test
