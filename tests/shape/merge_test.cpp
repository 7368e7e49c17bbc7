#include "support/testing.h"

namespace tafnt::test {
namespace {

std::string donor_h() { return bdf_glyph('H', 2, 0, 0, "# #"); }

Load merged_into(const Font& base, const std::string& donor, const LoadOptions& options = {}) {
  return merged(write_fnt(base), as_bytes(donor), options);
}

Font labelled(Font font, std::string_view page) {
  font.codepage = &parse_codepage(page);
  return font;
}

TEST(Merge, FillsWhatTheBaseLacksAndKeepsItsPixelsOnScreen) {
  Font base = font_of({{'H', "# #"}, {placeholder_slot, "# ."}});
  base.first_code = 'H';
  Font expected = font_of({{'H', ". # # ."}, {'!', "# # . #"}, {placeholder_slot, ". # . ."}});
  expected.y_offset = 1;
  expected.first_code = '!';
  EXPECT_EQ(merged_into(base, bdf_font(donor_h() + bdf_glyph('!', 1, 0, -1, "# # . #"))).font,
            expected);
}

TEST(Merge, ReplacesTheListedCodesAndNamesThoseThatTheDonorLacks) {
  LoadOptions options;
  options.codes = parse_codes("0x48-0x49");
  const auto [font, told] =
      merged_into(font_of({{'H', "# #"}, {'I', "# #"}}), bdf_font(donor_h()), options);
  EXPECT_EQ(font, font_of({{'H', "#. #."}, {'I', "# #"}}));
  EXPECT_TRUE(contains(told, "has no glyph for 0x49"));
}

TEST(Merge, TakesTheDonorsCodePageUnlessTheBaseNamesOne) {
  const std::string donor = bdf_font(bdf_glyph(0x416, 1, 0, 0, "#"), "_TA_CODEPAGE cp1251\n");
  const Font base = font_of({{'H', "#"}});
  EXPECT_EQ(merged_into(base, donor).font, labelled(font_of({{'H', "#"}, {0xC6, "#"}}), "1251"));
  EXPECT_EQ(format_codes(merged_into(labelled(base, "866"), donor).font.codes()), "0x48,0x86");
}

TEST(Merge, RecodesADonorOfAnyFormat) {
  const Font base = font_of({{'H', "#"}});
  const Font pe = labelled(font_of({{'H', "#"}, {0xF0, "##"}}), "koi8-r");
  for (const char* format : {"fnt", "bdf", "png"}) {
    const Font expected = labelled(font_of({{'H', "#"}, {0xCF, "##"}}), "1251");
    EXPECT_EQ(merged(write_fnt(labelled(base, "1251")), saved(pe, format)).font, expected);
    EXPECT_EQ(merged(write_fnt(base), saved(pe, format), in_page("1251")).font, expected);
  }
}

TEST(Merge, GivesOneResultWhicheverFormatTheBaseComesIn) {
  const std::string donor = bdf_font(bdf_glyph(0x416, 3, 0, 0, "#"));
  for (const char* page : {"cp1252", "cp1251", "koi8-r"}) {
    const Font base = labelled(font_of({{'H', "#"}, {0x80, "#."}, {0xE9, "##"}}), page);
    const Font expected = merged_into(base, donor, in_page("1251")).font;
    EXPECT_TRUE(expected.glyphs[std::string_view(page) == "koi8-r" ? 0xC8 : 0xE9]);
    for (const char* format : {"bdf", "png"}) {
      EXPECT_EQ(merged(saved(base, format), as_bytes(donor), in_page("1251")).font, expected);
    }
  }
}

TEST(Merge, RefusesADonorWithoutAnyWantedLetter) {
  const Font base = font_of({{'H', "#"}});
  const std::string dash = bdf_font(donor_h() + bdf_glyph(0x2014, 1, 0, 0, "#"));
  EXPECT_TRUE(contains(refusal([&] { merged_into(base, dash, in_page("1251")); }), "nothing to"));
  EXPECT_TRUE(contains(refusal([&] { merged_into(base, bdf_font(donor_h())); }), "nothing to"));
  const Font western = font_of({{'H', "#"}, {0xE9, "#"}});
  EXPECT_TRUE(
      contains(refusal([&] { merged(write_fnt(labelled(base, "1251")), write_fnt(western)); }),
               "nothing to"));
}

}  // namespace
}  // namespace tafnt::test
