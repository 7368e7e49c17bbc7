#include "support/testing.h"

namespace tafnt::test {
namespace {

std::string dropped(std::string_view text, TextEncoding encoding = TextEncoding::utf8) {
  Notices findings;
  check_text(sample_font(), as_bytes(text), encoding, findings);
  return told(findings);
}

TEST(Check, AMissingSpaceIsAFaultAndMissingAsciiANote) {
  Font font = sample_font();
  Notices findings;
  check_font(font, findings);
  EXPECT_EQ(told(findings), "");

  font.glyphs[' '] = font.glyphs['~'] = {};
  check_font(font, findings);
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(findings[0].level, Notice::Level::fault);
  EXPECT_EQ(findings[1].level, Notice::Level::note);
  EXPECT_TRUE(contains(findings[1].text, "~ (0x7E)"));
}

TEST(Check, AFontWithoutLettersOrDigitsIsAFault) {
  Notices findings;
  check_font(font_of({{' ', "."}, {'-', "#"}}), findings);
  EXPECT_EQ(findings.at(0).level, Notice::Level::fault);
}

TEST(Check, NamesEachDroppedCharacterOnceAtItsFirstLineWithAnyLineEnds) {
  for (const char* text : {"ok\né\n\nжé", "\xEF\xBB\xBFok\r\né\r\n\r\nжé\r\n", "ok\ré\r\rжé"}) {
    EXPECT_EQ(dropped(text),
              "f:2: the game would drop é (U+00E9): the font has no glyph 0xE9\n"
              "f:4: the game would drop ж (U+0436): code page cp1252 lacks it\n");
  }
}

TEST(Check, NamesTheCauseForADecomposedOrEmptyText) {
  EXPECT_TRUE(contains(dropped("e\xCC\x81"), "a combining accent (U+0301); save the text with"));
  EXPECT_EQ(dropped(""), "f: the text is empty\n");
}

TEST(Check, ATabCountsUnlessItIndents) {
  EXPECT_TRUE(dropped("\ta\n \tb\nc\td").starts_with("f:3: the game would drop tab"));
}

TEST(Check, NamesAnotherEncoding) {
  using namespace std::string_literals;
  for (const std::string& wide : {"\xFF\xFEo\0k\0"s, "o\0k\0"s, "\0o\0k"s, "\x16\4\x43\4 \0"s}) {
    EXPECT_TRUE(contains(dropped(wide), "f:1: the text is UTF-16"));
  }
  const std::string text = std::string(10'000, '\n') + "caf\xE9";
  EXPECT_TRUE(contains(dropped(text), "f:10001: the text is not UTF-8"));
  EXPECT_TRUE(contains(dropped(text, TextEncoding::codepage), "f:10001: the game would drop é"));
}

TEST(Diff, FindsAddedRemovedAndChangedGlyphs) {
  const Font before = font_of({{1, "#"}, {2, "#"}, {3, "#"}, {4, "."}});
  EXPECT_TRUE(diff_fonts(before, before).empty());
  const Font after = font_of({{1, "#"}, {3, "."}, {4, ".."}, {placeholder_slot, "#"}});
  EXPECT_EQ(diff_fonts(before, after).slots, (std::vector{2, 3, 4, placeholder_slot}));
}

TEST(Diff, BlankRowsChangeOnlyTheHeader) {
  Typeface face = sample_font();
  add_rows(face, 2, 1);
  Font taller = cells_of(face);
  taller.y_offset -= 2;
  Differences differences = diff_fonts(sample_font(), taller);
  ASSERT_EQ(differences.header.size(), 1U);
  EXPECT_EQ(differences.header[0].after, 14);
  EXPECT_EQ(differences.slots, std::vector<int>());

  taller.glyphs['a'].set_ink(0, 0);
  EXPECT_EQ(diff_fonts(sample_font(), taller).slots, std::vector<int>{'a'});
  EXPECT_EQ(diff_fonts(taller, sample_font()).slots, std::vector<int>{'a'});
}

}  // namespace
}  // namespace tafnt::test
