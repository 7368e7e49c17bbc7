#include "formats/table.h"

#include "support/testing.h"

namespace tafnt::test {
namespace {

/// TrueType has a limit to the corners of a glyph, which large noise passes.
bool is_modest(const Font& font) {
  return std::ranges::all_of(font.glyphs, [](const Glyph& g) { return g.bits().size() < 1200; });
}

TEST(Formats, EveryRowThatWritesGivesRandomFontsBack) {
  for (const Format& format : formats()) {
    std::mt19937 random(7);
    for (int count = 0; format.write && count < 25;) {
      Font font = random_font(random);
      if (!is_modest(font) || font.codepage->is_raw()) continue;
      SCOPED_TRACE(std::string(format.name) + ' ' + std::to_string(++count));
      const Bytes file = saved(font, format.extensions);
      ASSERT_EQ(identify(file), &format);
      ASSERT_TRUE(is_font(file));
      Notices notices;
      const Typeface back = load_typeface(file, notices);
      ASSERT_EQ(told(notices), "");
      ASSERT_EQ(saved(back, format.extensions), file);
      ASSERT_EQ(cells_of(back), font);
    }
  }
}

TEST(Formats, WritesNoFormatThatItDoesNotKnow) {
  for (const char* name : {"otf", "gif", ""}) {
    EXPECT_TRUE(contains(refusal([&] { saved(sample_font(), name); }), "no font can be written"));
  }
}

}  // namespace
}  // namespace tafnt::test
