#include "program.h"

namespace tafnt::test {
namespace {

using Convert = Program;

TEST_F(Convert, GoesByContentInAndByExtensionInAnyCaseOut) {
  EXPECT_EQ(tafnt({"convert", "s.fnt", "-o", "a.BDF"}).err, "");
  EXPECT_TRUE(contains(get("a.BDF"), "FAMILY_NAME \"s\""));
  put("misnamed.fnt", get("a.BDF"));
  EXPECT_EQ(tafnt({"convert", "misnamed.fnt", "-o", "b.Png"}).err, "");
  EXPECT_EQ(tafnt({"convert", "b.Png", "--to", "FNT", "-o", "c"}).status, 0);
  EXPECT_EQ(get("c"), sample);
}

TEST_F(Convert, AppliesTheSharedOptions) {
  tafnt({"convert", "s.fnt", "-o", "s.fnt", "--y-offset", "-3", "--codes=0x41", "--spacing", "1"});
  const Font font = load(get("s.fnt")).font;
  EXPECT_EQ(font.y_offset, -3);
  EXPECT_EQ(format_codes(font.codes()), "0x41");
  EXPECT_EQ(font.glyphs['A'].width(), 7);
}

TEST_F(Convert, ARefusalNamesFilePlaceAndCauseAndLeavesTheOutput) {
  const std::string a = bdf_glyph('A', 1, 0, 0, "#");
  const std::pair<std::string, std::string_view> cases[] = {
      {sample.substr(0, 3), "tafnt: bad: byte 3: the file ends inside the 4-byte header"},
      {sample.substr(0, 100), "tafnt: bad: byte 100: the file ends inside the offset table"},
      {sample.substr(0, 530), "tafnt: bad: byte 526: glyph 0x20 runs past the end"},
      {'\0' + sample.substr(1), "tafnt: bad: byte 0: this is not a TA font: its height is 0"},
      {"info face=x\n", "tafnt: bad: this is an AngelCode BMFont"},
      {bdf_font(a).substr(0, 150), "it was cut short"},
      {bdf_font(bdf_glyph('A', -1, 0, 0, "#")), "tafnt: bad:11: DWIDTH is -1"},
      {bdf_font(a, "SIZE 12 75 75 4\n"), "tafnt: bad:8: this is a grey-scale font"},
      {bdf_font(bdf_glyph(0x4E00, 1, 0, 0, "#")), "tafnt: bad:1: no glyph of this font has a byte"},
  };
  for (const auto& [content, message] : cases) {
    put("bad", content);
    EXPECT_TRUE(ends(1, message, {"convert", "bad", "-o", "s.fnt"}));
    EXPECT_EQ(get("s.fnt"), sample);
  }
  EXPECT_TRUE(
      ends(1, "tafnt: none: cannot read: No such file", {"convert", "none", "-o", "s.fnt"}));
  EXPECT_EQ(files_in("."), "bad s.fnt");
}

TEST_F(Convert, MakesOneMissingFolderButNotAWholePath) {
  EXPECT_TRUE(ends(0, "made the folder fonts", {"convert", "s.fnt", "-o", "fonts/S.FNT"}));
  EXPECT_TRUE(ends(1, "x/y/S.FNT: cannot write", {"convert", "s.fnt", "-o", "x/y/S.FNT"}));
  EXPECT_EQ(files_in("."), "fonts/S.FNT s.fnt");
}

TEST_F(Convert, AFolderKeepsItsShapeAndOneBadFontStopsNothing) {
  put("in/a.FNT", sample);
  put("in/bad.fnt", sample.substr(0, 600));
  put("in/guis/a.fnt", sample);
  put("in/no extension", sample);
  put("in/readme.txt", "Hello there\n");
  const Outcome outcome = tafnt({"convert", "in", "s.fnt", "--to", "bdf", "-o", "out"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.err, "bad.fnt: byte"));
  EXPECT_TRUE(contains(outcome.err, "skipped what is not a font: readme.txt"));
  EXPECT_EQ(files_in("out"), "a.bdf guis/a.bdf no extension.bdf s.bdf");
}

TEST_F(Convert, ADerivedNameIsReplacedOnlyByTheSameContentOrByForce) {
  const cli::Arguments in_place{"convert", ".", "--to", "bdf", "-o", "."};
  EXPECT_EQ(tafnt(in_place).status, 0);
  EXPECT_EQ(tafnt(in_place).status, 0);
  put("s.bdf", "edited");
  EXPECT_TRUE(ends(1, "--force", in_place));
  EXPECT_EQ(get("s.bdf"), "edited");
  EXPECT_EQ(tafnt({"convert", "s.fnt", "--to", "bdf", "-o", "./", "--force"}).status, 0);
  EXPECT_EQ(write_fnt(load(get("s.bdf")).font), bytes_of("s.fnt"));
}

TEST_F(Convert, TwoInputsForOneNameAreAnErrorEvenWithForce) {
  put("x/S.fnt", sample);
  put("t.fnt", sample);
  EXPECT_TRUE(
      ends(1, "would get the same name",
           {"convert", "s.fnt", "x/S.fnt", "t.fnt", "--to", "png", "-o", "out", "--force"}));
  EXPECT_EQ(files_in("out"), "t.png");
}

TEST_F(Convert, TakesAnyName) {
  for (const std::string name : {"[a,b]", "it's a font", "шрифт", "-dash", "{}", "++", "%%"}) {
    put(name, sample);
    EXPECT_TRUE(ends(0, "", {"convert", "-o", name + ".fnt", "--", name}));
    EXPECT_EQ(get(name + ".fnt"), sample);
  }
}

}  // namespace
}  // namespace tafnt::test
