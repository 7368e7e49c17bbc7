#include "support/testing.h"

namespace tafnt::test {
namespace {

constexpr std::string_view letter_a = ".###. #...# #...# ##### #...# #...# #...#";

/// The format's worked example, byte by byte.
Bytes known_font() {
  Bytes file{0x07, 0x00, 0x02, 0x20};
  file.resize(0x1C4);
  file[0x04] = 0xC4;
  file[0x46] = 0xC8;
  file[0x48] = 0xCE;
  file[0x05] = file[0x47] = file[0x49] = 0x01;
  for (const int byte :
       {3, 0, 0, 0, 5, 0x74, 0x63, 0xF8, 0xC6, 0x20, 5, 0xF4, 0x63, 0xE8, 0xC7, 0xC0}) {
    file.push_back(static_cast<std::uint8_t>(byte));
  }
  return file;
}

std::string fnt_refusal(ByteView file) {
  Notices notices;
  return refusal([&] { read_fnt(file, notices); });
}

TEST(Fnt, ReadsAndWritesTheKnownValues) {
  const Bytes file = known_font();
  ASSERT_EQ(file.size(), 468U);
  const auto [font, told] = load(file);
  EXPECT_EQ(told, "");
  EXPECT_EQ(font.height, 7);
  EXPECT_EQ(font.y_offset, 2);
  EXPECT_EQ(font.first_code, 0x20);
  EXPECT_EQ(format_codes(font.codes()), "0x20,0x41-0x42");
  EXPECT_EQ(font.glyphs[' '], Glyph(3, 7));
  EXPECT_EQ(art(font.glyphs['A']), letter_a);
  EXPECT_EQ(write_fnt(font), file);
}

TEST(Fnt, KeepsTheHeaderAndPutsThePlaceholderAfterTheTable) {
  Font font = font_of({{0xFF, "#."}, {placeholder_slot, "###"}});
  font.y_offset = -3;
  font.reserved = 9;
  font.first_code = 0xFE;
  EXPECT_EQ(write_fnt(font), (Bytes{1, 9, 0xFD, 0xFE, 0, 0, 10, 0, 3, 0xE0, 2, 0x80}));
  EXPECT_EQ(load(write_fnt(font)).font, font);
}

TEST(Fnt, LowersTheFirstCodeForAGlyphBelowIt) {
  Font font = load(known_font()).font;
  font.glyphs[0x10] = glyph(letter_a);
  EXPECT_EQ(write_fnt(font)[3], 0x10);
  EXPECT_EQ(art(load(write_fnt(font)).font.glyphs[0x10]), letter_a);
}

TEST(Fnt, RefusesEveryTruncationWithAPlace) {
  const Bytes file = write_fnt(sample_font());
  for (std::size_t size = 0; size < file.size(); ++size) {
    const std::string message = refusal([&] { load(ByteView(file).first(size)); });
    EXPECT_TRUE(message.starts_with("f: byte ")) << size << message;
    EXPECT_TRUE(contains(message, size < 516 ? "cut short" : "runs past the end"));
  }
}

TEST(Fnt, SalvagesTheWholeGlyphsAndListsTheLost) {
  Bytes file = known_font();
  file.pop_back();
  EXPECT_TRUE(contains(fnt_refusal(file), "byte 462: glyph 0x42 runs past the end"));
  LoadOptions options;
  options.on_damage = OnDamage::salvage;
  const auto [font, told] = load(file, options);
  EXPECT_EQ(format_codes(font.codes()), "0x20,0x41");
  EXPECT_TRUE(contains(told, "are lost: 0x42"));
}

TEST(Fnt, ReadsWidthZeroAsAbsent) {
  Bytes file = known_font();
  file[0x1C8] = 0;
  const auto [font, told] = load(file);
  EXPECT_FALSE(font.glyphs['A']);
  EXPECT_TRUE(contains(told, "byte 456: glyphs of width 0"));
}

TEST(Fnt, DecodesAnOffsetIntoTheHeaderAsTheGameWould) {
  Bytes file = known_font();
  file[0x4A] = 2;  // C gets the y offset for a width, and the first code for pixels.
  const auto [font, told] = load(file);
  EXPECT_EQ(art(font.glyphs['C']), ".. #. .. .. ## .. .#");
  EXPECT_TRUE(contains(told, "byte 74: offsets point into the header or table"));
}

TEST(Fnt, WarnsOfBytesThatNoGlyphUses) {
  Bytes file = known_font();
  file.resize(file.size() + 3, 7);
  EXPECT_EQ(load(file).told, "f: byte 468: left out 3 bytes that no glyph uses\n");
}

TEST(Fnt, ReadsARecordThatStartsAtTheLastOffset) {
  Bytes file = known_font();
  const Bytes record(file.begin() + 0x1C8, file.begin() + 0x1CE);
  file.resize(0xFFFF);
  file.insert(file.end(), record.begin(), record.end());
  file[0x4A] = file[0x4B] = 0xFF;
  EXPECT_EQ(art(load(file).font.glyphs['C']), letter_a);
}

TEST(Fnt, ReadsAFullFontWhoseRecordsArePadded) {
  Bytes file{1, 0, 0, 0};
  constexpr int slot_size = 40;
  file.resize(516 + code_count * slot_size);
  for (int code = 0; code < code_count; ++code) {
    const int at = 516 + code * slot_size;
    file[4 + 2 * code] = static_cast<std::uint8_t>(at);
    file[5 + 2 * code] = static_cast<std::uint8_t>(at >> 8);
    file[at] = 1;
  }
  EXPECT_TRUE(load(file).font.codes().all());
}

TEST(Fnt, ClearsPadBits) {
  Bytes file = known_font();
  file.back() |= 1;
  EXPECT_EQ(write_fnt(load(file).font), known_font());
}

TEST(Fnt, SaysWhatAnotherFileIs) {
  std::string windows(200, '\0');
  windows[1] = 3;
  const std::pair<std::string, std::string_view> cases[] = {
      {windows, "a Windows FNT font"},
      {"info face=\"Arial\" size=32\n", "an AngelCode BMFont"},
      {"\xEF\xBB\xBF<?xml version=\"1.0\"?><font>", "AngelCode BMFont"},
      {"BMF\3\1", "an AngelCode BMFont"},
      {"HAPI", "a game archive"},
      {text_of(test_file("data/tiny.psf")), "a PSF console font"},
      {"SplineFontDB: 3.2\n", "a FontForge project"},
      {std::string("S\0T\0A\0R\0", 8), "UTF-16"},
      {bdf_font(""), "a BDF font"},
      {std::string("\xFF\xFES\0T\0", 6), "UTF-16"},
      {"Read me first\n", "this is text"},
      {std::string(600, '\0'), "its height is 0"},
      {'\x0B' + std::string(515, '\0'), "the font is empty"},
  };
  for (const auto& [file, name] : cases) EXPECT_TRUE(contains(fnt_refusal(as_bytes(file)), name));
}

TEST(Fnt, NeverShowsNoiseAsAFont) {
  std::mt19937 random(1);
  for (int i = 0; i < 300; ++i) {
    Bytes noise(600 + random() % 150'000);
    for (std::uint8_t& byte : noise) byte = static_cast<std::uint8_t>(random());
    EXPECT_NE(fnt_refusal(noise), "(accepted)") << i;
  }
}

TEST(Fnt, IsNotTakenForAFormatWhoseMagicItsHeaderSpells) {
  for (const std::string_view magic : {"BMF\3", "MZ\1\1", "HAPI", "OTTO", "\1fcp", "wOFF"}) {
    Font font;
    font.height = as_bytes(magic)[0];
    font.reserved = as_bytes(magic)[1];
    font.y_offset = as_bytes(magic)[2];
    font.first_code = as_bytes(magic)[3];
    font.glyphs[0xF0] = Glyph(2, font.height);
    EXPECT_EQ(load(write_fnt(font)).font, font) << magic;
  }
}

Font distinct_giants(int count) {
  Font font;
  font.height = max_extent;
  for (int code = 0; code < count; ++code) {
    font.glyphs[code] = Glyph(max_extent, max_extent);
    font.glyphs[code].set_ink(code, 0);
  }
  return font;
}

TEST(Fnt, PutsTheLargestRecordLastToPass64KiB) {
  Font font = distinct_giants(8);
  font.glyphs['a'] = Glyph(200, max_extent);
  const Bytes file = write_fnt(font);
  EXPECT_EQ(file.size(), 516U + 8 * 8130 + 6376);
  EXPECT_EQ(load(file).font, font);
}

TEST(Fnt, DropsThePlaceholderIfOnlyThatMakesRoom) {
  Font font = distinct_giants(8);
  font.glyphs[placeholder_slot] = Glyph(max_extent, max_extent);
  Notices notices;
  EXPECT_EQ(load(write_fnt(font, notices)).font, distinct_giants(8));
  EXPECT_TRUE(contains(told(notices), "left out the placeholder"));
}

TEST(Fnt, EndsWithATagOnlyForAChosenCodePage) {
  Font font = load(known_font()).font;
  for (const CodePage& page : codepages()) {
    font.codepage = &page;
    const Bytes file = write_fnt(font);
    EXPECT_EQ(Bytes(file.begin(), file.begin() + 468), known_font());
    EXPECT_EQ(file.size(), page.is_chosen() ? 478U : 468U);
    const auto [back, told] = load(file);
    EXPECT_EQ(back.codepage, page.is_raw() ? &default_codepage() : &page);
    EXPECT_EQ(told, "");
  }
  font.codepage = find_codepage(1251);
  EXPECT_EQ(as_text(write_fnt(font)).substr(468), "TAcp\xE3\x04\x30\xCE\x12\x4C");
}

TEST(Fnt, TakesNoDamagedTagAndNoGlyphForATag) {
  Font font = load(known_font()).font;
  font.codepage = find_codepage(1251);
  const Bytes good = write_fnt(font);
  for (std::size_t at = 468; at < good.size(); ++at) {
    Bytes file = good;
    file[at] ^= 1;
    const auto [back, told] = load(file);
    EXPECT_EQ(back.codepage, &default_codepage());
    EXPECT_TRUE(contains(told, "byte 468"));
  }
  Font spelling;
  spelling.glyphs['A'].assign(80, 1, ByteView(good).last(10));
  EXPECT_EQ(load(write_fnt(spelling)).font, spelling);
}

TEST(Fnt, SharesRecordsOnlyWhenItMust) {
  EXPECT_EQ(write_fnt(font_of({{1, "#"}, {2, "#"}})).size(), 516U + 2 * 2);
  const Font font = largest_font();
  const auto [back, told] = load(write_fnt(font));
  EXPECT_EQ(back, font);
  EXPECT_EQ(told, "");
}

TEST(Fnt, RefusesAFontThatCannotFitWithTheSizeNeeded) {
  EXPECT_TRUE(contains(refusal([] { write_fnt(distinct_giants(9)); }), "it needs 73686 bytes"));
}

TEST(Fnt, WritesNothingThatTheGameCouldNotRead) {
  EXPECT_TRUE(contains(refusal([] { write_fnt(Font()); }), "empty"));
  EXPECT_TRUE(contains(refusal([] {
                         write_fnt(font_of({{1, "# #"}, {2, "#"}}));
                       }),
                       "0x01 has 2 rows"));
  EXPECT_TRUE(contains(refusal([] { return Glyph(0, 1); }), "width would be 0"));
  Font font = font_of({{1, "#"}});
  font.y_offset = 128;
  EXPECT_TRUE(contains(refusal([&] { write_fnt(font); }), "y offset would be 128"));
}

}  // namespace
}  // namespace tafnt::test
