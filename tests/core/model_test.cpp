#include "support/testing.h"

namespace tafnt::test {
namespace {

TEST(Codes, ParsesAndFormatsLists) {
  EXPECT_EQ(format_codes(parse_codes("0x20-0x7e, 0XE9,169 - 170,0,255")),
            "0x00,0x20-0x7E,0xA9-0xAA,0xE9,0xFF");
  EXPECT_TRUE(parse_codes("0-255").all());
}

TEST(Codes, RefusesABadListAndShowsAGoodOne) {
  for (const char* list : {"", "256", "0x100", "5-2", "1,", "A", "-1", "1-2-3", "0x", "1 2"}) {
    EXPECT_TRUE(contains(refusal([&] { parse_codes(list); }), "such as 0x20-0x7E")) << list;
  }
}

TEST(CodePage, KnowsTheUsualSpellings) {
  const std::pair<const char*, const char*> spellings[] = {
      {"1251", "cp1251"},
      {"Windows-1250", "cp1250"},
      {"CP1258", "cp1258"},
      {"win1257", "cp1257"},
      {"IBM-437", "cp437"},
      {"microsoft-cp1252", "cp1252"},
      {"WinRoman-0", "cp1252"},
      {"dos866", "cp866"},
      {"850", "cp850"},
      {"ibm852", "cp852"},
      {"latin2", "iso8859-2"},
      {"ISO-8859-15", "iso8859-15"},
      {"ISO_8859-5", "iso8859-5"},
      {"8859-1", "iso8859-1"},
      {"KOI8R", "koi8-r"},
      {"RAW", "raw"},
  };
  for (const auto& [spelling, name] : spellings) EXPECT_EQ(parse_codepage(spelling).name, name);
  EXPECT_TRUE(contains(refusal([] { parse_codepage("utf-8"); }), "cp1251"));
  EXPECT_EQ(find_codepage(""), nullptr);
}

TEST(CodePage, IsOneToOneAndKeepsControlsAndHoles) {
  for (const CodePage& page : codepages()) {
    for (int byte = 0; byte < code_count; ++byte) {
      EXPECT_EQ(page.encode(page.characters[byte]), byte);
    }
    EXPECT_EQ(page.decode(7), U'\a');
  }
  EXPECT_EQ(default_codepage().decode(0x80), U'€');
  EXPECT_EQ(default_codepage().decode(0x81), U'\x81');
  EXPECT_EQ(default_codepage().encode(U'\x80'), std::nullopt);
  EXPECT_EQ(parse_codepage("koi8-r").encode(U'ю'), 0xC0);
}

TEST(Metrics, TakesTheBaselineFromMostCapitals) {
  const Frame frame =
      frame_of(font_of({{'A', ". # # ."}, {'B', ". # # ."}, {'Q', "# # # #"}, {'g', ". . # #"}}));
  EXPECT_EQ(frame.baseline, 3);
  EXPECT_EQ(frame.cap_height, 2);
  EXPECT_EQ(frame_of(font_of({{'1', "# # ."}})).baseline, 2);
  EXPECT_EQ(frame_of(font_of({{' ', ". . ."}})).baseline, 3);
}

TEST(Rows, AreAddedAndRemovedButInkIsNeverCut) {
  Typeface font = font_of({{'A', ".. #. .#"}, {placeholder_slot, ". # ."}});
  add_rows(font, -1, 2);
  EXPECT_EQ(cells_of(font).glyphs,
            font_of({{'A', "#. .# .. .."}, {placeholder_slot, "# . . ."}}).glyphs);
  EXPECT_EQ(font.y_offset, -1);
  EXPECT_TRUE(
      contains(refusal([&] { add_rows(font, -1, 0); }), "cut ink from 0x41 and the placeholder"));
  EXPECT_TRUE(contains(refusal([&] { add_rows(font, 252, 0); }), "would be 256"));
  EXPECT_EQ(font.height(), 4);
}

TEST(Messages, CannotSteerATerminal) {
  EXPECT_EQ(printable("Ёж\x1B[2J\n\xFF\xC2\x9B."), "Ёж\\x1B[2J\\x0A\\xFF\\xC2\\x9B.");
  EXPECT_EQ(describe("a\rb", Place::line(3), "c"), "a\\x0Db:3: c");
  EXPECT_EQ(describe("", Place::cell(0x41), "c"), "cell 0x41: c");
}

}  // namespace
}  // namespace tafnt::test
