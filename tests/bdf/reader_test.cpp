#include "bdf/reader.h"

#include "bdf/writer.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

constexpr std::string_view clean_bdf = R"(STARTFONT 2.1
FONT -X-Y-Medium-R-Normal--4-40-72-72-P-30-ISO8859-2
SIZE 4 72 72
FONTBOUNDINGBOX 10 4 0 -1
STARTPROPERTIES 1
COPYRIGHT "say ""hi"""
ENDPROPERTIES
CHARS 2
STARTCHAR uni0041
ENCODING 65
SWIDTH 2750 0
DWIDTH 11 0
BBX 10 2 0 -1
BITMAP
ABC0
FF40
ENDCHAR
STARTCHAR uni0042
ENCODING 66
SWIDTH 2750 0
DWIDTH 11 0
BBX 0 0 0 0
BITMAP
ENDCHAR
ENDFONT
)";

std::string replaced(std::string_view from, std::string_view to,
                     std::string text = std::string(clean_bdf)) {
  EXPECT_TRUE(contains(text, from));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// The font written back, then any warnings; or the error.
std::string reread(std::string_view text) {
  try {
    std::vector<bdf::Warning> warnings;
    bdf::Font font = bdf::read(text, warnings);
    font.comments.clear();
    std::string result = bdf::write(font);
    for (const bdf::Warning& each : warnings) {
      result += std::to_string(each.line) + ": " + each.text;
    }
    return result;
  } catch (const bdf::Error& error) {
    return "error " + std::to_string(error.line()) + ": " + error.what();
  }
}

TEST(BdfReader, ReadsMetricsPixelsAndProperties) {
  std::vector<bdf::Warning> warnings;
  const bdf::Font font = bdf::read(clean_bdf, warnings);
  ASSERT_EQ(font.glyphs.size(), 2U);
  EXPECT_EQ(font.glyphs[0].code, 65);
  EXPECT_EQ(font.glyphs[0].advance, 11);
  EXPECT_EQ(font.glyphs[0].box, (bdf::Box{10, 2, 0, -1}));
  EXPECT_EQ(font.glyphs[1].line, 18U);
  EXPECT_EQ(as_text(font.rows(font.glyphs[0])), "\xAB\xC0\xFF\x40");
  EXPECT_EQ(font.find("COPYRIGHT")->value, "say \"hi\"");
  EXPECT_EQ(font.charset(), "ISO8859-2");
  EXPECT_EQ(bdf::write(font), clean_bdf);
}

TEST(BdfReader, ReadsFilesAsPeopleSaveThem) {
  const std::string variants[] = {
      replaced("\n", "\r\n"),
      replaced("\n", "\r"),
      replaced("\n", "\n\n"),
      replaced("\n", " \t\n  "),
      replaced("\n", "\nCOMMENT caf\xE9\n"),
      "\xEF\xBB\xBF" + std::string(clean_bdf),
      "\nCOMMENT first\n" + std::string(clean_bdf) + "\x1A",
      replaced("ENDFONT\n", "ENDFONT"),
      replaced("ENDFONT\n", ""),
      replaced("ABC0", "abc0"),
      replaced("ABC0", "ABC00000"),
      replaced("ABC0", "ABC"),
      replaced("ENDCHAR", "EndChar", replaced("COPYRIGHT", "Copyright")),
      replaced("uni0041", "LATIN CAPITAL LETTER A"),
      replaced("CHARS 2\n", ""),
      replaced("CHARS 2", "CHARS 1"),
      replaced("CHARS 2", "CHARS 99999999999"),
      replaced("STARTPROPERTIES 1", "STARTPROPERTIES 7"),
      replaced("SWIDTH 2750 0\n", ""),
      replaced("CHARS", "DWIDTH 11 0\nCHARS", replaced("DWIDTH 11 0\n", "")),
      replaced("BITMAP\nENDCHAR", "BITMAP\n00\nENDCHAR"),
      replaced("BITMAP\nENDCHAR", "ENDCHAR"),
      replaced("SIZE 4 72 72", "SIZE 4 72 72 1"),
  };
  for (const std::string& text : variants) EXPECT_EQ(reread(text), clean_bdf) << text;
}

TEST(BdfReader, TakesPaddingForNoInkAndWarns) {
  for (const std::string_view row : {"ABC1", "ABC080"}) {
    EXPECT_EQ(
        reread(replaced("ABC0", row)),
        std::string(clean_bdf) +
            "9: in this glyph, bits are set outside the BBX width; they are padding, not ink");
  }
}

TEST(BdfReader, WarnsOfASecondFontInTheFile) {
  EXPECT_TRUE(contains(reread(std::string(clean_bdf) + std::string(clean_bdf)),
                       "34: the glyphs from here on"));
}

TEST(BdfReader, RefusesWithTheLineAndTheCause) {
  const std::array<std::string_view, 3> cases[] = {
      {"FF40", "FG40", "error 16: the bitmap row that begins \"FG40\" is not a hexadecimal"},
      {"FF40", "FF 40", "error 16: the bitmap row that begins \"FF\""},
      {"FF40", "FF", "error 16: the bitmap row \"FF\" is too short"},
      {"FF40\n", "", "error 16: too few rows"},
      {"FF40\n", "FF40\n0000\n", "error 17: too many rows"},
      {"DWIDTH 11", "DWIDTH -1", "error 12: DWIDTH is -1, which is negative"},
      {"DWIDTH 11", "DWIDTH x", "error 12: DWIDTH must be a whole number"},
      {"BBX 10 2", "BBX 60000 60000", "error 13: the box's width is 60000"},
      {"BBX 10 2 0 -1\n", "", "error 13: the glyph that starts on line 9 has no BBX"},
      {"ENCODING 65\n", "", "error 13: the glyph that starts on line 9 has no ENCODING"},
      {"FF40\nENDCHAR", "FF40", "error 17: the glyph that starts on line 9 has no ENDCHAR"},
      {"STARTCHAR uni0042\n", "", "error 18: ENCODING stands outside a glyph"},
      {"SIZE 4 72 72", "SIZE 12 75 75 4", "error 3: this is a grey-scale font"},
      {"STARTFONT", "FONT", "error 1: a BDF font begins with STARTFONT"},
  };
  for (const auto& [from, to, message] : cases) {
    EXPECT_TRUE(contains(reread(replaced(from, to)), message));
    EXPECT_TRUE(contains(reread(replaced("\n", "\r\n", replaced(from, to))), message));
  }
}

TEST(BdfReader, RefusesEveryCutThatLosesAnything) {
  const std::size_t whole = clean_bdf.rfind("ENDCHAR") + 7;
  for (std::size_t size = 0; size < clean_bdf.size(); ++size) {
    const std::string cut(clean_bdf.substr(0, size));
    const bool lossless = size == whole || size == whole + 1 || cut.ends_with("ENDFONT");
    EXPECT_TRUE(reread(cut).starts_with(lossless ? clean_bdf : "error ")) << size;
  }
}

TEST(BdfWriter, KeepsTextOnItsOwnLine) {
  bdf::Font font;
  font.name = "a\nCHARS 9";
  font.set("NOTICE", "\"\r\nENDFONT\x1B");
  const std::string text = bdf::write(font);
  EXPECT_TRUE(contains(text, "\nFONT a CHARS 9\n"));
  EXPECT_TRUE(contains(text, "\nNOTICE \"\"\"  ENDFONT \"\n"));
}

TEST(BdfReader, ChecksAndCountsTheGlyphsThatAFilterTurnsDown) {
  const auto font_with = [](const std::string& row) {
    return "STARTFONT 2.1\nCHARS 2\nSTARTCHAR a\nENCODING 1\nDWIDTH 1 0\nBBX 1 1 0 0\nBITMAP\n" +
           row +
           "\nENDCHAR\n\nSTARTCHAR b\nENCODING 2\nDWIDTH 1 0\nBBX 2 1 0 0\nBITMAP\nC0\nENDCHAR\n";
  };
  std::vector<bdf::Warning> warnings;
  const auto is_second = [](std::int32_t code) { return code == 2; };
  const bdf::Font font = bdf::read(font_with("80"), warnings, is_second);
  ASSERT_EQ(font.glyphs.size(), 1U);
  EXPECT_EQ(font.glyphs[0].line, 11U);
  EXPECT_EQ(font.bitmaps, std::vector<std::uint8_t>{0xC0});
  EXPECT_THROW(bdf::read(font_with("8G"), warnings, is_second), bdf::Error);
}

TEST(BdfReader, TakesJustTheHexadecimalDigitsInALongRow) {
  for (int byte = '!'; byte < 256; ++byte) {
    const std::string digit(1, static_cast<char>(byte));
    const std::string text =
        "STARTFONT 2.1\nSTARTCHAR a\nENCODING 1\nDWIDTH 1 0\nBBX 160 1 0 0\nBITMAP\n" + digit +
        std::string(39, '0') + "\nENDCHAR\nENDFONT\n";
    std::vector<bdf::Warning> warnings;
    if (std::isxdigit(byte) != 0) {
      EXPECT_EQ(bdf::read(text, warnings).bitmaps[0], std::stoi(digit, nullptr, 16) << 4);
    } else {
      EXPECT_THROW(bdf::read(text, warnings), bdf::Error) << byte;
    }
  }
}

}  // namespace
}  // namespace tafnt::test
