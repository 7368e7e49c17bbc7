// Real fonts and archives.
#include <zlib.h>

#include <algorithm>
#include <map>

#include "bdf/reader.h"
#include "core/numbers.h"
#include "formats/gaf/file.h"
#include "support/corpus.h"
#include "support/oracle.h"

namespace tafnt::test {
namespace {

Drawn drawn_from_bdf(const bdf::Font& font, const bdf::Glyph& glyph) {
  Drawn result{glyph.advance, {}};
  const bdf::Box& box = glyph.box;
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      if ((font.rows(glyph)[y * box.stride() + x / 8] & 0x80 >> x % 8) == 0) continue;
      result.ink.emplace_back(y - box.y - box.height, x + box.x);
    }
  }
  return result;
}

TEST_F(Corpus, RetailFontsComeBackByteForByteAndFreeTypeAgrees) {
  for (const auto& [name, file] : files("fnt", "fnt")) {
    SCOPED_TRACE(name);
    const auto [font, told] = load(file);
    EXPECT_EQ(told, "");
    for (const char* format : {"bdf", "png"}) {
      const Load back = load(saved(font, format));
      EXPECT_EQ(write_fnt(back.font), file);
      EXPECT_EQ(back.told, "");
    }
    const Bytes bdf = saved(font, "bdf");
    const Oracle freetype(bdf);
    ASSERT_TRUE(freetype);
    for (int code = 0; code < code_count; ++code) {
      EXPECT_TRUE(freetype.draw(font.codepage->characters[code]).value_or(Drawn()) ==
                  drawn(font.glyphs[code], freetype.ascent()));
    }
    Notices findings;
    check_font(font, findings);
    EXPECT_EQ(std::ranges::count(findings, Notice::Level::fault, &Notice::level), 0);
  }
}

TEST_F(Corpus, HasTheKnownValues) {
  const Bytes small = bytes_of(root / "fnt/SMLFONT.FNT");
  const Font font = load(small).font;
  const Bytes written = write_fnt(font);
  ASSERT_EQ(written.size(), 2713U);
  EXPECT_EQ(Bytes(written.begin(), written.begin() + 4), (Bytes{0x0B, 0, 1, 0}));
  EXPECT_EQ(font.codes().count(), 223U);
  EXPECT_EQ(written[4 + 2 * ' '] + 256 * written[5 + 2 * ' '], 524);
  EXPECT_EQ(written[4 + 2 * 'A'] + 256 * written[5 + 2 * 'A'], 832);
  EXPECT_EQ(font.glyphs[' '].width(), 7);
  EXPECT_EQ(font.glyphs['A'].width(), 8);

  const Font comix = load(bytes_of(root / "fnt/COMIX.FNT")).font;
  EXPECT_EQ(comix.height, 14);
  EXPECT_EQ(comix.y_offset, 1);
  EXPECT_EQ(format_codes(comix.codes()), "0x20-0x7D");
  EXPECT_EQ(widths_of(comix).min, 3);
  EXPECT_EQ(widths_of(comix).max, 13);
  EXPECT_NEAR(widths_of(comix).mean, 5.9, 0.05);
}

TEST_F(Corpus, MenuFontsComeBackByteForByteAndHaveTheKnownValues) {
  struct Known {
    const char* name;
    std::size_t size;
    std::array<int, 4> a;
    int i_height;
    int cap_height;
    int caption;
  };
  for (const Known& known : {Known{"hattfont11.GAF", 28'948, {7, 10, 0, 9}, 10, 8, 71},
                             Known{"hattfont12.GAF", 37'620, {8, 12, 0, 11}, 12, 10, 89}}) {
    const Bytes file = bytes_of(root / "game/anims" / known.name);
    const Typeface face = typeface(file);
    ASSERT_EQ(file.size(), known.size);
    EXPECT_EQ(saved(face, "gaf"), file);
    EXPECT_EQ(gaf::write_file(gaf::read_file(file).entry), file) << "also from its frames alone";
    const Shape& a = face.glyphs['A'];
    EXPECT_EQ((std::array{a.advance, a.mask.height(), -a.left, -a.top}), known.a);
    EXPECT_EQ(face.menu_height, known.i_height);
    EXPECT_EQ(frame_of(face).cap_height, known.cap_height);
    EXPECT_EQ(face.glyphs[' '].advance, 7);
    EXPECT_EQ(text_width(face, "Single Player"), known.caption);
    EXPECT_EQ((~face.codes() & code_range(0xB0, 0xFF)).count(), known.i_height == 10 ? 49U : 46U);
    const MenuStyle style = frame_of(face).menu.value_or(MenuStyle());
    EXPECT_EQ(style.outline, 93);
    EXPECT_EQ(style.shades.back(), 66);

    const Bytes again = saved(typeface(saved(face, "png")), "gaf");
    EXPECT_TRUE(diff_fonts(typeface(again), face).empty());
    if (known.i_height == 10) continue;
    const std::size_t data = u32(again, u32(again, u32(again, 12) + 40 + 8 * 'A') + 16);
    EXPECT_EQ(as_text(again).substr(data + 2 + u16(again, data) + 2, 8),
              "\x05\x10\x48\x42\x42\x45\x5D\x03");
  }
}

TEST_F(Corpus, OnlyTheTwoMenuFontsOfAGameFolderAreFonts) {
  std::string names;
  for (const FoundFont& font : fonts_in_game(root / "game").fonts) {
    if (font.path.starts_with("anims/")) names += font.path + ' ';
  }
  EXPECT_EQ(names, "anims/hattfont11.GAF anims/hattfont12.GAF ");
  EXPECT_TRUE(
      contains(refusal([&] { typeface(bytes_of(root / "game/anims/AMMO.GAF")); }), "not a font"));
}

TEST_F(Corpus, WhatFourEditorsSavedGivesTheRetailBytes) {
  for (const auto& [name, file] : files("resaved", "bdf")) {
    const auto [font, told] = load(file);
    EXPECT_EQ(write_fnt(font), bytes_of(root / "fnt/SMLFONT.FNT")) << name;
    EXPECT_EQ(told, "");
  }
}

TEST_F(Corpus, OurBdfReaderAgreesWithFreeType) {
  int compared = 0;
  for (const auto& [name, file] : files("bdf", "bdf")) {
    std::vector<bdf::Warning> warnings;
    const bdf::Font font = bdf::read(as_text(file), warnings);
    const Oracle freetype(file);
    for (const bdf::Glyph& glyph : font.glyphs) {
      if (!freetype || std::ranges::count(font.glyphs, glyph.code, &bdf::Glyph::code) != 1 ||
          glyph.code < 0) {
        continue;
      }
      EXPECT_TRUE(freetype.draw(glyph.code) == drawn_from_bdf(font, glyph))
          << name << ' ' << glyph.code;
      ++compared;
    }
  }
  EXPECT_GT(compared, 4000);
}

TEST_F(Corpus, ThirdPartyFontsKeepAllInkOnOneBaseline) {
  for (const auto& [name, file] : files("bdf", "bdf")) {
    SCOPED_TRACE(name);
    const ByteView bytes = file;
    if (name == "t0-11.bdf") {
      EXPECT_TRUE(contains(refusal([&] { load(bytes); }), "UW-Fontspecific"));
      continue;
    }
    std::vector<bdf::Warning> warnings;
    const bdf::Font source = bdf::read(as_text(file), warnings);
    std::map<char32_t, Drawn> by_code;
    for (const bdf::Glyph& glyph : source.glyphs) {
      by_code[glyph.code] = grown(drawn_from_bdf(source, glyph));
    }

    // Its own page keeps an 8-bit font's bytes.
    const Font font =
        load(write_fnt(load(file, name.ends_with("437.bdf") ? in_page("437") : LoadOptions()).font))
            .font;
    std::optional<int> baseline;
    for (int code = 0; code < code_count; ++code) {
      const char32_t proper = default_codepage().characters[code];
      const Drawn& expected = by_code[by_code.contains(proper) ? proper : code];
      const Ink ours = drawn(font.glyphs[code], 0).ink;
      if (!baseline && !ours.empty()) baseline = ours[0].first - expected.ink.at(0).first;
      if ((code == ' ' && expected == Drawn()) || code == '\t' || code == '\r') continue;
      EXPECT_TRUE(drawn(font.glyphs[code], baseline.value_or(0)) == expected) << code;
    }
  }
}

TEST_F(Corpus, EveryRetailFontCanBeReplacedAndGivenCyrillic) {
  const Bytes dejavu = system_font("fonts/truetype/dejavu/DejaVuSans.ttf");
  if (dejavu.empty()) GTEST_SKIP() << "DejaVu is not installed";
  for (const auto& [name, file] : files("fnt", "fnt")) {
    SCOPED_TRACE(name);
    Font base = load(file).font;
    LoadOptions like;
    like.like = frame_of(base);
    const Frame frame = frame_of(load(write_fnt(load(dejavu, like).font)).font);
    EXPECT_EQ(std::tie(frame.height, frame.baseline, frame.y_offset),
              std::tie(base.height, like.like->baseline, base.y_offset));

    base.codepage = find_codepage(1251);
    LoadOptions cyrillic;
    const CodeSet codes = parse_codes("0xA8,0xB8,0xC0-0xFF");
    cyrillic.codes = codes;
    const Font font = merged(write_fnt(base), dejavu, cyrillic).font;
    EXPECT_EQ(font.codes(), base.codes() | codes);
    for (int code = 0; code < code_count; ++code) {
      EXPECT_TRUE(codes[code] || drawn(font.glyphs[code], font.y_offset) ==
                                     drawn(base.glyphs[code], base.y_offset));
    }
    const Ink en = drawn(font.glyphs[0xCD], frame_of(font).baseline).ink;
    EXPECT_EQ(en.front().first, -frame_of(base).cap_height);
    EXPECT_EQ(en.back().first, -1);
  }
}

TEST_F(Corpus, ArchivesGiveTheRetailFonts) {
  const auto retail = files("fnt", "fnt");
  for (const char* name : {"plain-zlib.ufo", "scrambled-lz77.hpi", "scrambled-stored.hpi"}) {
    const FoundFonts found = fonts_in_archive(root / "hpi" / name);
    EXPECT_TRUE(found.reports.empty());
    std::map<std::string, Bytes> fonts;
    for (const FoundFont& font : found.fonts) {
      if (font.path.starts_with("fonts/")) fonts[font.path.substr(6)] = font.content;
    }
    EXPECT_TRUE(fonts == retail) << name;
  }
}

TEST_F(Corpus, RealModArchivesUnpackToWhatAnotherReaderGives) {
  // The count of files, and the sum of their CRC-32s, from a reader written apart in Python.
  for (const auto& [name, count, sum] :
       {std::tuple{"tademo.ufo", 10U, 19576387660ULL}, {"ta3d.hpi", 6U, 11017842204ULL}}) {
    const Archive archive(open_source(root / "hpi" / name));
    std::uint64_t total = 0;
    for (const Archive::Entry& entry : archive.entries()) {
      const Bytes content = archive.unpack(entry);
      total += crc32(0, content.data(), static_cast<uInt>(content.size()));
    }
    EXPECT_EQ(archive.entries().size(), count);
    EXPECT_EQ(total, sum);
  }
}

TEST_F(Corpus, ABaseMergesAlikeAsFntAndAsBdf) {
  const Bytes dejavu = system_font("fonts/truetype/dejavu/DejaVuSans.ttf");
  if (dejavu.empty()) GTEST_SKIP() << "DejaVu is not installed";
  for (const auto& [name, file] : files("fnt", "fnt")) {
    EXPECT_EQ(merged(saved(load(file).font, "bdf"), dejavu, in_page("1251")).font,
              merged(file, dejavu, in_page("1251")).font);
  }
}

}  // namespace
}  // namespace tafnt::test
