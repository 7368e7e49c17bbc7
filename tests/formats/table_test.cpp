#include "formats/table.h"

#include "core/shapes.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

/// TrueType has a limit to the corners of a glyph, and a menu font to its size.
bool is_modest(const Font& font) {
  const auto is_small = [](const Glyph& each) { return each.width() < 100; };
  return font.height < 100 && std::ranges::all_of(font.glyphs, is_small);
}

TEST(Formats, EveryRowThatWritesGivesRandomFontsBack) {
  for (const Format& format : formats()) {
    std::mt19937 random(7);
    for (int count = 0; format.write && count < 25;) {
      Font font = random_font(random);
      if (!is_modest(font) || font.codepage->is_raw()) continue;
      SCOPED_TRACE(std::string(format.name) + ' ' + std::to_string(++count));
      LoadOptions options;
      options.tones = count % 2 == 0 && !format.tones() ? Tones::palette : format.tones();
      const Typeface face = typeface(write_fnt(font), options);
      const Bytes file = saved(face, format.extensions);
      ASSERT_EQ(identify(file), &format);
      ASSERT_TRUE(is_font(file));
      Notices notices;
      const Typeface back = load_typeface(file, notices);
      ASSERT_EQ(told(notices), "");
      ASSERT_EQ(saved(back, format.extensions), file);
      ASSERT_EQ(back.codepage, font.codepage);
      if (!face.is_menu()) {
        ASSERT_EQ(cells_of(back), font);
      }
      for (int code = 0; code < code_count; ++code) {
        if (code == ' ' && !face.glyphs[code]) continue;  // A menu font always has one.
        const int shift = (face.ascent - face.y_offset) - (back.ascent - back.y_offset);
        ASSERT_TRUE(same_drawing(face.glyphs[code], back.glyphs[code], shift)) << code;
      }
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
