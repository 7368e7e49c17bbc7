#include "program.h"
#include "support/archive.h"

namespace tafnt::test {
namespace {

TEST_F(Program, WrongUsageIsStatus2AndShowsTheAcceptedForms) {
  const std::pair<cli::Arguments, std::string_view> cases[] = {
      {{}, "Usage:"},
      {{"frobnicate"}, "no command"},
      {{"info"}, "FONT..."},
      {{"info", "s.fnt", "--lits"}, "no option --lits"},
      {{"info", "s.fnt", "--size"}, "--size"},
      {{"info", "s.fnt", "--size", "1e9"}, "from 1 to 512"},
      {{"info", "s.fnt", "--size", "8", "--size", "9"}, "twice"},
      {{"info", "s.fnt", "--codes", "A-Z"}, "0x20-0x7E"},
      {{"info", "s.fnt", "--codepage", "utf8"}, "cp1251"},
      {{"info", "s.fnt", "--fit", "crop"}, "grow or clip"},
      {{"info", "s.fnt", "--like", "s.fnt", "--height", "9"}, "not both"},
      {{"convert", "s.fnt"}, "-o OUTPUT is required"},
      {{"convert", "s.fnt", "-o", "x.otf"}, "--to fnt"},
      {{"convert", "s.fnt", "s.fnt", "-o", "x.bdf"}, "--to fnt"},
      {{"render", "s.fnt", "--text", "A", "--fg", "red"}, "#rrggbb"},
      {{"render", "s.fnt", "--text", "A", "--shadow", "#12"}, "#rrggbb"},
      {{"render", "s.fnt", "--text", "A", "--scale", "0"}, "from 1 to 256"},
      {{"diff", "-", "-"}, "only once"},
      {{"convert", "-", "--like", "-", "-o", "x.fnt"}, "only once"},
      {{"check", "-", "--text-file=-"}, "only once"},
      {{"info", "s.fnt", "--list=1"}, "takes no value"},
      {{"diff", "a", "b", "c"}, "too many"},
      {{"extract", "a.hpi"}, "--list"},
  };
  for (const auto& [arguments, words] : cases) EXPECT_TRUE(ends(2, words, arguments));
  EXPECT_EQ(files_in("."), "s.fnt");
}

TEST_F(Program, EachCommandsHelpHasAnExample) {
  for (const cli::NamedCommand& command : cli::commands) {
    const std::string name(command.name);
    EXPECT_TRUE(ends(0, "Examples:\n  tafnt " + name, {name, "--help"}));
    EXPECT_TRUE(ends(0, "  " + name + ' ', {"--help"}));
  }
}

TEST_F(Program, InfoShowsTheMetrics) {
  EXPECT_EQ(tafnt({"info", "s.fnt"}).out, R"(s.fnt
  format      TA FNT
  height      11
  y offset    2
  baseline    9
  first code  0x00
  code page   cp1252
  glyphs      95, and a placeholder
  widths      2 to 8, mean 5.2
  codes       0x20-0x7E
)");
  EXPECT_TRUE(ends(1, "  0x41      6  A (U+0041)\n", {"info", "none", "s.fnt", "--list"}));
  EXPECT_TRUE(ends(0, "\"glyph_count\": 95,", {"info", "s.fnt", "--json"}));
  EXPECT_TRUE(ends(0, "\"unicode\": 126,", {"info", "s.fnt", "--json", "--list"}));
}

TEST_F(Program, RenderTakesAnyTextAndAShadowWithOrWithoutAColour) {
  for (const std::string text : {"[a,b]", "--help", "-x", "{}", "%%"}) {
    EXPECT_TRUE(
        ends(0, "", {"render", "--shadow", "s.fnt", "--text", text, "--text", "", "-o", "a.png"}));
    const DecodedPng png = read_png(bytes_of("a.png"), 999);
    EXPECT_EQ(png.view.width, text_width(sample_font(), text) + 1) << text;
    EXPECT_EQ(png.view.height, 2 * 11 + 3);
  }
  tafnt({"render", "s.fnt", "--text", ".", "--shadow", "#010203", "-o", "a.png"});
  EXPECT_EQ(read_png(bytes_of("a.png"), 99).view.pixels[11 * 3 + 1], (Color{1, 2, 3}));
}

TEST_F(Program, SheetAndDumpWritePictures) {
  EXPECT_EQ(tafnt({"sheet", "s.fnt", "-o", "sheet.png", "--scale", "2"}).status, 0);
  EXPECT_EQ(read_png(bytes_of("sheet.png"), 999).view.width,
            2 * render_sheet(sample_font()).width());
  EXPECT_EQ(tafnt({"dump", "s.fnt", "-o", "d", "--codes", "0x41,0x61"}).status, 0);
  EXPECT_EQ(files_in("d"), "0x41.png 0x61.png placeholder.png");
  EXPECT_EQ(bytes_of("d/0x61.png"), write_png(render_glyph(sample_font(), 'a')));
  EXPECT_TRUE(ends(1, "--force", {"dump", "s.fnt", "-o", "d", "--scale", "2"}));
}

TEST_F(Program, DumpLeavesNoGlyphOfAnEarlierFont) {
  put("small.fnt", write_fnt(font_of({{'A', "#"}})));
  put("d/mine.png", "");
  tafnt({"dump", "s.fnt", "-o", "d"});
  EXPECT_TRUE(ends(1, "a glyph of another font", {"dump", "small.fnt", "-o", "d"}));
  EXPECT_EQ(tafnt({"dump", "small.fnt", "-o", "d", "--force"}).status, 0);
  EXPECT_EQ(files_in("d"), "0x41.png mine.png");
}

TEST_F(Program, ACodePageIsNamedOnce) {
  put("donor.bdf", bdf_font(bdf_glyph(0x416, 2, 0, 0, "#")));
  tafnt({"merge", "s.fnt", "donor.bdf", "--codepage", "1251", "-o", "ru.fnt"});
  EXPECT_TRUE(ends(0, "code page   cp1251", {"info", "ru.fnt"}));
  EXPECT_TRUE(ends(0, "uni0416", {"convert", "ru.fnt", "--to", "bdf", "-o", "-"}));
  EXPECT_EQ(tafnt({"render", "ru.fnt", "--text", "Ж", "-o", "a.png"}).err, "");
}

TEST_F(Program, CheckFailsOnlyForWhatWouldShowInTheGame) {
  EXPECT_TRUE(ends(0, "s.fnt: ok", {"check", "s.fnt"}));
  put("padded.fnt", sample + "xx");
  EXPECT_TRUE(ends(0, "warning: left out 2 bytes", {"check", "padded.fnt"}));
  put("cut.fnt", sample.substr(0, sample.size() - 1));
  EXPECT_TRUE(ends(1, "problem: glyphs that run past the end of the file are lost: 0x7E",
                   {"check", "cut.fnt"}));
  EXPECT_TRUE(ends(1, "\"ok\": false", {"check", "cut.fnt", "--json"}));
  put("really-bdf.fnt", saved(sample_font(), "bdf"));
  EXPECT_TRUE(ends(1, "its format is BDF", {"check", "really-bdf.fnt"}));
  put("text", "fine\nGr\xFC\xDF");
  EXPECT_TRUE(
      ends(1, "text:2: problem: the text is not UTF-8", {"check", "s.fnt", "--text-file", "text"}));
  EXPECT_TRUE(ends(1, "text:2: problem: the game would drop ß",
                   {"check", "s.fnt", "--text-file", "text", "--raw-text"}));
  put("text", "\xFF\xFE\x16\x04");
  EXPECT_TRUE(contains(tafnt({"check", "s.fnt", "--text-file", "text", "--json"}).out, "UTF-16"));
}

TEST_F(Program, DiffFollowsDiff1AcrossFormats) {
  put("a", write_fnt(font_of({{'A', "#. .#"}, {'B', "# #"}})));
  put("b", saved(font_of({{'A', "#.. ##. ..."}, {'C', "# # ."}}), "bdf"));
  const Outcome outcome = tafnt({"diff", "a", "b"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, R"(glyphs: 1 added, 1 removed, 1 changed; header: changed
--- a
+++ b
height: 2 -> 3
0x41 A (U+0041): changed, width 2 -> 3
  #. | #..
  .# | ##.
     | ...
0x42 B (U+0042): removed
  # |
  # |
0x43 C (U+0043): added
    | #
    | #
    | .
)");
  EXPECT_TRUE(tafnt({"diff", "a", "b", "--stat"})
                  .out.ends_with("3\nadded: 0x43\nremoved: 0x42\nchanged: 0x41\n"));
  EXPECT_EQ(tafnt({"diff", "a", "a"}).status, 0);
  EXPECT_EQ(tafnt({"diff", "a", "none"}).status, 2);
}

TEST_F(Program, MergeCanOverwriteItsBase) {
  put("donor.bdf", bdf_font(bdf_glyph(0x416, 1, 0, 0, "#")));
  EXPECT_TRUE(ends(0, "added 1 glyph",
                   {"merge", "s.fnt", "donor.bdf", "--codepage", "1251", "-o", "s.fnt"}));
  EXPECT_EQ(art(load(get("s.fnt")).font.glyphs[0xC6]), ". . . . . . . . # . .");
}

TEST_F(Program, ExtractListsAndNeverReplacesAnEditedFont) {
  put("a.hpi", pack({{"fonts", {}, {{"S.FNT", sample}}}}, Packing::lz77, 0xBF));
  EXPECT_TRUE(ends(0, "  a.hpi\n", {"extract", "a.hpi", "--list", "-o", "out"}));
  EXPECT_EQ(files_in("."), "a.hpi s.fnt");
  EXPECT_TRUE(ends(0, "fonts/S.FNT", {"extract", "a.hpi", "a.hpi", "-o", "out"}));
  put("out/fonts/S.FNT", "edited");
  EXPECT_TRUE(ends(1, "--force", {"extract", "a.hpi", "-o", "out"}));
  EXPECT_EQ(get("out/fonts/S.FNT"), "edited");

  put("b.hpi", pack({{"FONTS", {}, {{"s.fnt", sample + "x"}}}}));
  EXPECT_TRUE(
      ends(1, "another font of that name", {"extract", "a.hpi", "b.hpi", "-o", "out", "--force"}));
  EXPECT_EQ(get("out/fonts/S.FNT"), sample);
}

}  // namespace
}  // namespace tafnt::test
