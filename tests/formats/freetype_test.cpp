#include "support/oracle.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

class FreeType : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* name : {"fonts/truetype/dejavu/DejaVuSans-Oblique.ttf",
                             "fonts/truetype/liberation/LiberationSerif-Italic.ttf",
                             "fonts/X11/misc/6x13.pcf.gz", "wine/fonts/sserife.fon"}) {
      if (system_font(name).empty()) GTEST_SKIP() << name << " is not installed";
    }
  }

  static Bytes dejavu() { return system_font("fonts/truetype/dejavu/DejaVuSans.ttf"); }

  static LoadOptions at_size(int size) {
    LoadOptions options;
    options.size = size;
    return options;
  }

  /// All glyphs must be FreeType's own, on one baseline. `bytes` is for a font that is not Unicode.
  static void expect_same(const Font& font, const Oracle& freetype, bool bytes = false) {
    ASSERT_TRUE(freetype);
    const Ink theirs = freetype.draw('H').value_or(Drawn()).ink;
    ASSERT_FALSE(theirs.empty());
    const int baseline = drawn(font.glyphs['H'], 0).ink.at(0).first - theirs[0].first;
    int restored = 0;
    for (int code = 0; code < code_count; ++code) {
      const auto expected = freetype.draw(bytes ? code : font.codepage->characters[code]);
      const Drawn ours = drawn(font.glyphs[code], baseline);
      const Drawn plain = grown(expected.value_or(Drawn()));
      if (ours == plain || code == '\t' || code == '\r') continue;
      ASSERT_GT(ours.ink.size(), plain.ink.size()) << code;
      ++restored;
    }
    EXPECT_LE(restored, 20) << "only a piece that FreeType lost is added";
  }
};

TEST_F(FreeType, OutlinesGiveFreeTypesOwnBitmapsWithNoInkLost) {
  for (const char* name :
       {"dejavu/DejaVuSans.ttf", "dejavu/DejaVuSans-Oblique.ttf",
        "liberation/LiberationSerif-Regular.ttf", "liberation/LiberationSerif-Italic.ttf"}) {
    const Bytes file = system_font("fonts/truetype/" + std::string(name));
    for (int size = 8; size <= 32; ++size) {
      SCOPED_TRACE(name + std::to_string(size));
      LoadOptions options = at_size(size);
      options.codepage = find_codepage(1250 + size % 3);
      expect_same(load(file, options).font, Oracle(file, size));
    }
  }
}

TEST_F(FreeType, ACharacterThatTheFontLacksStaysAbsent) {
  const auto [font, told] = load(dejavu());
  EXPECT_FALSE(font.glyphs[0x81]);
  EXPECT_FALSE(font.glyphs[placeholder_slot]);
  EXPECT_TRUE(contains(told, "chose size 12 px, the default"));
  LoadOptions thai;
  thai.codepage = find_codepage(874);
  EXPECT_TRUE(contains(load(dejavu(), thai).told, "lacks most of cp874"));
}

TEST_F(FreeType, HeightAndLikeTakeTheLargestSizeThatFits) {
  const Bytes file = dejavu();
  std::vector<LoadOptions> cases;
  for (const int rows : {7, 9, 12, 17, 30}) {
    cases.emplace_back().height = rows;
    cases.emplace_back().like = Frame{.height = rows, .y_offset = 1, .baseline = rows - rows / 4};
  }
  for (LoadOptions options : cases) {
    const auto [font, told] = load(file, options);
    EXPECT_EQ(font.height, options.like ? options.like->height : options.height);
    if (options.like) {
      EXPECT_EQ(frame_of(font).baseline, options.like->baseline);
      EXPECT_EQ(font.y_offset, 1);
    }
    int size = font.height + 8;
    for (options.size = size; refusal([&] { load(file, options); }) != "(accepted)";
         options.size = size) {
      ASSERT_GT(--size, 0);
    }
    EXPECT_TRUE(contains(told, "chose size " + std::to_string(size) + " px"));
    expect_same(font, Oracle(file, size));
  }
}

TEST_F(FreeType, HeightTakesNoSizeAtWhichAGlyphIsTooWide) {
  LoadOptions options;
  options.height = 200;
  options.codes = parse_codes("0x6D");
  EXPECT_GT(load(dejavu(), options).font.glyphs['m'].width(), 250);
}

TEST_F(FreeType, MergeMatchesTheBasesCapitals) {
  Font base = sample_font();
  base.codepage = find_codepage(1251);
  const Font font = merged(write_fnt(base), dejavu()).font;
  const auto rows = [](const Glyph& glyph) {
    const Ink ink = drawn(glyph, 0).ink;
    return std::pair(ink.front().first, ink.back().first);
  };
  EXPECT_EQ(rows(font.glyphs[0xCD]), rows(font.glyphs['H'])) << "Cyrillic En is an H";
  EXPECT_TRUE(drawn(font.glyphs['g'], font.y_offset) == drawn(base.glyphs['g'], base.y_offset));
}

TEST_F(FreeType, NoMergedLetterTouchesTheNext) {
  const Font font = merged(write_fnt(sample_font()), dejavu()).font;
  for (int code = 0xC0; code < code_count; ++code) {
    const Drawn letter = drawn(font.glyphs[code], 0);
    ASSERT_FALSE(letter.ink.empty());
    for (const auto& [row, column] : letter.ink) EXPECT_LT(column + 1, letter.advance) << code;
  }
}

TEST_F(FreeType, AMenuFontGetsTheShadesOutlineAndCapitalsOfTheOriginal) {
  const Typeface original = typeface(bytes_of(test_file("data/sample.gaf")));
  LoadOptions options;
  const Frame model = options.like.emplace(frame_of(original));
  const Typeface face = typeface(saved(typeface(dejavu(), options), "gaf"));
  const Frame frame = frame_of(face);
  EXPECT_EQ(frame.cap_height, model.cap_height);
  EXPECT_EQ(frame.baseline - frame.y_offset, model.baseline - model.y_offset);
  EXPECT_EQ(face.menu_height, original.menu_height);
  EXPECT_NEAR(frame.stem, model.stem, 0.3);
  EXPECT_TRUE(contains(shades(face.glyphs['S']), "+"));
  for (int code = '!'; code <= '~'; ++code) {
    const std::string rows = shades(face.glyphs[code]);
    EXPECT_TRUE(contains(rows, "#")) << code;
    EXPECT_FALSE(contains(' ' + rows, " #") || contains(rows, ".#")) << "it has an outline";
  }
}

TEST_F(FreeType, ReadsGzippedPcf) {
  const Bytes file = system_font("fonts/X11/misc/6x13.pcf.gz");
  const Font font = load(file).font;
  EXPECT_EQ(font.height, 13);
  expect_same(font, Oracle(file));

  LoadOptions options;
  options.height = 9;
  EXPECT_TRUE(contains(refusal([&] { load(file, options); }), "need 12 rows"));
  EXPECT_TRUE(contains(refusal([&] { load(file, at_size(9)); }), "it has 13"));
  EXPECT_EQ(load(system_font("fonts/X11/misc/6x13-KOI8-R.pcf.gz")).font.codepage->name, "cp1251");
}

TEST_F(FreeType, ReadsEachSizeOfAWindowsFon) {
  const Bytes file = system_font("wine/fonts/sserife.fon");
  LoadOptions options;
  options.face = 0;
  expect_same(load(file, options).font, Oracle(file), true);
  options.face = 1;
  EXPECT_EQ(load(file, options).font.height, 16);
  EXPECT_EQ(load(file, at_size(13)).font, load(file, options).font);
  options.face = 9;
  EXPECT_TRUE(contains(refusal([&] { load(file, options); }), "cannot open face 9"));
  EXPECT_EQ(load(system_font("wine/fonts/sserifer.fon")).font.codepage->name, "cp1251");
}

TEST_F(FreeType, ReadsEveryFontOfWineThoughSomeHaveGlyphsOfNoWidth) {
  const std::vector<Path> names = list_files(host_path("/usr/share/wine/fonts")).files;
  ASSERT_FALSE(names.empty());
  for (const Path& name : names) {
    EXPECT_EQ(refusal([&] { load(system_font("wine/fonts/" + to_utf8(name))); }), "(accepted)")
        << name;
  }
}

TEST_F(FreeType, ReadsAWindowsFnt) {
  // The last resource of a FON is one. Its notice starts at its seventh byte.
  const Bytes fon = system_font("wine/fonts/vgasys.fon");
  const ByteView fnt = ByteView(fon).subspan(as_text(fon).rfind("Copyright") - 6);
  EXPECT_EQ(load(fnt).font, load(fon).font);
}

TEST_F(FreeType, ReadsASymbolFontByItsBytes) {
  const Bytes file = system_font("wine/fonts/wingding.ttf");
  const Oracle freetype(file, 16);
  ASSERT_EQ(FT_Select_Charmap(freetype.face(), FT_ENCODING_MS_SYMBOL), 0);
  const Drawn disc = freetype.draw(0xF06C).value_or(Drawn());
  ASSERT_FALSE(disc.ink.empty());
  EXPECT_EQ(drawn(load(file, at_size(16)).font.glyphs['l'], 0).ink.size(), disc.ink.size());
}

TEST_F(FreeType, PassesOnTheCopyrightAndTheLicence) {
  for (const auto& [name, words] :
       {std::pair{"fonts/truetype/dejavu/DejaVuSans.ttf", "Permission is hereby granted"},
        {"fonts/X11/misc/6x13.pcf.gz", "Public domain font"},
        {"wine/fonts/sserife.fon", "Copyright (C) 2004 Huw"}}) {
    Notices notices;
    const Bytes bdf = saved(load_typeface(system_font(name), notices), "bdf");
    EXPECT_TRUE(contains(as_text(bdf), "\nCOPYRIGHT \""));
    EXPECT_TRUE(contains(as_text(bdf).substr(0, 9000), words));
    EXPECT_TRUE(Oracle(bdf));
  }
}

TEST_F(FreeType, SaysNothingOfACodePagesHoleOrOfCodesThatWereGiven) {
  LoadOptions options = in_page("1251");
  options.codes = parse_codes("0x80-0xFF");
  Font base = sample_font();
  base.glyphs[0x98] = base.glyphs['A'];
  const std::string told = merged(write_fnt(base), dejavu(), options).told;
  EXPECT_FALSE(contains(told, "0x98"));
}

TEST_F(FreeType, NamesADamagedFont) {
  EXPECT_TRUE(contains(refusal([] { load(ByteView(dejavu()).first(100)); }),
                       "looks like a TrueType or OpenType font"));
}

}  // namespace
}  // namespace tafnt::test
