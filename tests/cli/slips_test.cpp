#include "program.h"
#include "support/archive.h"

namespace tafnt::test {
namespace {

class Slips : public Program {
 protected:
  /// The command must leave its last argument alone, and replace it under --force.
  static void expect_refused(std::string_view words, cli::Arguments arguments) {
    const std::string target = arguments.back();
    const auto content = [&] { return is_present(target) ? get(target) : "(none)"; };
    const std::string before = content();
    EXPECT_TRUE(ends(1, words, arguments));
    EXPECT_TRUE(ends(1, "--force", arguments));
    EXPECT_EQ(content(), before);
    arguments.emplace_back("--force");
    EXPECT_EQ(tafnt(arguments).status, 0);
    EXPECT_NE(content(), before);
  }

  const std::string letters = bdf_glyph('A', 1, 0, 0, "#") + bdf_glyph(' ', 1, 0, 0, "");
};

TEST_F(Slips, APictureReplacesOnlyAPicture) {
  put("grid.png", saved(sample_font(), "png"));
  expect_refused("it is a font (grid PNG)", {"sheet", "s.fnt", "-o", "grid.png"});
  EXPECT_EQ(tafnt({"render", "s.fnt", "--text", "A", "-o", "grid.png"}).status, 0);
  put("archive", pack({{"x", "text"}}));
  expect_refused("it is a game archive", {"sheet", "s.fnt", "-o", "archive"});
  put("notes.txt", "Hello there\n");
  expect_refused("it is text", {"render", "s.fnt", "--text", "A", "-o", "notes.txt"});
  put("a.tdf", "[a]{}");
  expect_refused("ends in .tdf", {"sheet", "s.fnt", "-o", "a.tdf"});
  put("font", sample);
  expect_refused("mere picture", {"sheet", "font", "-o", "font"});
}

TEST_F(Slips, NoNameBeliesItsFormat) {
  expect_refused("ends in .gaf", {"convert", "s.fnt", "--to", "fnt", "-o", "x.gaf"});
  expect_refused("ends in .fnt", {"convert", "s.fnt", "--to", "bdf", "-o", "s.fnt"});
}

TEST_F(Slips, AFontDoesNotLoseTheGlyphsThatHaveNoByte) {
  put("x.bdf", bdf_font(letters + bdf_glyph(0x416, 1, 0, 0, "#")));
  expect_refused("1 glyph with no byte in cp1252", {"convert", "x.bdf", "-o", "x.bdf"});
  put("y.bdf", bdf_font(letters + bdf_glyph(0x416, 1, 0, 0, "#"), "_TA_CODEPAGE cp1251\n"));
  expect_refused("lacks 1 of", {"convert", "y.bdf", "--codepage", "1252", "-o", "y.bdf"});
}

TEST_F(Slips, TheGamesFontDoesNotLoseItsLetters) {
  put("few.bdf", bdf_font(bdf_glyph('-', 1, 0, 0, "#")));
  expect_refused("none of the letters", {"convert", "few.bdf", "--like", "s.fnt", "-o", "S2.FNT"});
  put("a.bdf", bdf_font(letters));
  expect_refused("lacks 93 of its 95 glyphs", {"convert", "a.bdf", "-o", "s.fnt"});
}

TEST_F(Slips, TheGamesNamesHaveNoTwins) {
  put("Fonts/S.FNT", "old");
  EXPECT_EQ(tafnt({"convert", "s.fnt", "-o", "fonts/s.fnt"}).status, 0);
  EXPECT_EQ(get("Fonts/S.FNT"), sample);

  put("Fonts/S.FNT", "edited");
  put("a.hpi", pack({{"FONTS", {}, {{"s.Fnt", sample}}}}));
  EXPECT_TRUE(ends(1, "--force", {"convert", "s.fnt", "--to", "fnt", "-o", "fonts/"}));
  EXPECT_TRUE(ends(1, "--force", {"extract", "a.hpi", "-o", "."}));
  EXPECT_EQ(tafnt({"extract", "a.hpi", "-o", ".", "--force"}).status, 0);
  EXPECT_EQ(fold_case(files_in(".")), "fonts/s.fnt a.hpi s.fnt");
  EXPECT_EQ(get("Fonts/S.FNT"), sample);
}

}  // namespace
}  // namespace tafnt::test
