#include "support/archive.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

std::string archive_refusal(const Bytes& file) {
  return refusal([&] {
    const Archive archive(source_of(file));
    for (const Archive::Entry& entry : archive.entries()) archive.unpack(entry);
  });
}

/// A font that can be told by its y offset.
std::string font_file(int mark) {
  Font font = font_of({{'A', "#"}});
  font.y_offset = mark;
  return std::string(as_text(write_fnt(font)));
}

Node folder(std::string name, std::vector<Node> children) {
  return {std::move(name), {}, std::move(children)};
}

std::string listing(const FoundFonts& found) {
  std::string lines;
  for (const FoundFont& font : found.fonts) {
    lines += font.path + '=' + std::to_string(font.content[2]) + ' ';
  }
  for (const auto& report : found.reports) {
    lines += (report.failed() ? "\nfailed: " : "\n") + report.notice.text;
  }
  return lines;
}

TEST(Hpi, UnpacksEveryPackingScrambledOrNot) {
  std::mt19937 random(5);
  std::string large;
  while (large.size() < 140'000) large.append(1 + random() % 30, static_cast<char>(random()));
  for (const Packing packing : {Packing::stored, Packing::lz77, Packing::zlib}) {
    for (const std::uint8_t key : Bytes{0, 0xBF, 0xFF}) {
      const Archive archive(
          source_of(pack({{"empty"}, folder("a", {{"caf\xE9", large}})}, packing, key)));
      ASSERT_EQ(archive.entries().size(), 2U);
      EXPECT_TRUE(archive.unpack(archive.entries()[0]).empty());
      EXPECT_EQ(archive.entries()[1].label(), "a/café");
      EXPECT_TRUE(as_text(archive.unpack(archive.entries()[1])) == large);
    }
  }
}

TEST(Hpi, OfTwoNamesakesTheLaterWinsAndFoldersDoNotMerge) {
  const Archive archive(
      source_of(pack({folder("F", {{"lost", "1"}}), folder("f", {{"x", "2"}, {"X", "3"}})})));
  ASSERT_EQ(archive.entries().size(), 1U);
  EXPECT_EQ(as_text(archive.unpack(archive.entries()[0])), "3");
}

TEST(Hpi, RefusesOtherFilesAndDamageByName) {
  // The root is at 20, its slot at 28, the file's record at 39, its chunk list at 48, the chunk
  // at 52.
  const Bytes good = pack({{"x", "some text"}}, Packing::lz77);
  const std::tuple<std::size_t, std::uint32_t, std::string_view> cases[] = {
      {0, 0, "not a Total Annihilation archive"},
      {4, 0x20000, "Kingdoms"},
      {4, 0x4B4E4142, "saved game"},
      {4, 7, "unknown version"},
      {8, 9999, "byte 8: the directory would end at byte 9999"},
      {16, 3, "byte 3: a folder lies outside"},
      {20, 0xFFFFFFFF, "a folder's list lies outside"},
      {28, 9999, "a name lies outside"},
      {39, 9999, "lies outside the archive"},
      {43, 0xFFFFFFFF, "passes the limit"},
      {43, 10, "another unpacked size"},
      {48, 0xFFFFFFFF, "longer than any"},
      {52, 0, "no SQSH header"},
      {67, 0, "byte 52: a chunk has a bad checksum"},
  };
  for (const auto& [at, value, message] : cases) {
    Bytes file = good;
    put_u32(file, at, value);
    EXPECT_TRUE(contains(archive_refusal(file), message));
  }
  for (std::ptrdiff_t size = 0; size < std::ssize(good) - 36; ++size) {
    EXPECT_NE(archive_refusal({good.begin(), good.begin() + size}), "(accepted)");
  }
}

TEST(Hpi, RefusesLoopsAndPassingALimit) {
  Bytes loop = pack({folder("a", {{"x"}})});
  put_u32(loop, 32, 20);
  EXPECT_TRUE(contains(archive_refusal(loop), "loop"));

  Node deep{"x"};
  for (int i = 0; i <= Archive::max_depth; ++i) deep = folder("d", {deep});
  EXPECT_TRUE(contains(archive_refusal(pack({deep})), "depth of folders passes the limit of 32"));
  EXPECT_TRUE(contains(archive_refusal(pack({{std::string(513, 'x')}})), "path's length"));
  EXPECT_TRUE(
      contains(archive_refusal(pack(std::vector<Node>(250'001, {"x"}))), "number of entries"));
}

using Extract = InFolder;

TEST_F(Extract, TakesOnlyTaFontsAndKeepsTheirPaths) {
  put("a.ufo", pack({folder("fonts", {{"A.FNT", font_file(1)}, {"bm.fnt", "info face=x"}}),
                     folder("guis", {{"A.FNT", font_file(2)}, {"x.gui", "text"}})}));
  EXPECT_TRUE(
      listing(fonts_in_archive("a.ufo"))
          .starts_with("fonts/A.FNT=1 guis/A.FNT=2 \nskipped fonts/bm.fnt: this is an AngelCode"));
  put("b.ufo", pack({{"x.gui", "text"}}));
  EXPECT_EQ(listing(fonts_in_archive("b.ufo")), "\nfailed: this archive holds no fonts");
}

TEST_F(Extract, ReadsChunksThatLackTheirAdlerSum) {
  const FoundFonts found = fonts_in_archive(test_file("data/no-adler.ufo"));
  ASSERT_EQ(found.fonts.size(), 1U);
  EXPECT_EQ(found.fonts[0].path, "Fonts/A.FNT");
  EXPECT_EQ(refusal([&] { load(found.fonts[0].content); }), "(accepted)");
}

TEST_F(Extract, AGameFolderOpensAnyFileInAnyLetterCase) {
  put("game/Gamedata/a.tdf", "loose");
  put("game/a.hpi", pack({folder("GAMEDATA", {{"A.TDF", "packed"}, {"b.tdf", "only packed"}})}));
  const GameFolder game = GameFolder::of_game("game");
  EXPECT_EQ(as_text(game.find("gamedata/A.tdf")->open()), "loose");
  EXPECT_EQ(as_text(game.find("gamedata/B.TDF")->open()), "only packed");
  EXPECT_EQ(game.find("gamedata/b.tdf")->path, "Gamedata/b.tdf");
  EXPECT_EQ(game.find("gamedata/c.tdf"), nullptr);
  EXPECT_TRUE(contains(refusal([&] { game.find("gamedata/b.tdf")->open(4); }), "the limit of 4"));
}

TEST_F(Extract, NoNameLeavesTheFolderOnAnySystem) {
  for (const char* name :
       {"..", ".", "", "/etc", "a/..", "..\\..", "C:", "a.", "a ", "NUL", "com1.x", "a\nb", "a*"}) {
    put("a.hpi", pack({folder(name, {{"x.fnt", font_file(1)}}), {"ok.fnt", font_file(2)}}));
    const std::string found = listing(fonts_in_archive("a.hpi"));
    EXPECT_TRUE(found.starts_with("ok.fnt=2 \nfailed: ")) << found;
    EXPECT_TRUE(contains(found, "unsafe"));
  }
}

TEST_F(Extract, InAGameFolderTheCopyThatTheGameLoadsWins) {
  const auto fonts = [](int mark, std::string_view names) {
    std::vector<Node> files;
    for (const char name : names) files.push_back({name + std::string(".fnt"), font_file(mark)});
    return pack({folder("FONTS", files)});
  };
  put("game/Fonts/A.FNT", font_file(0));
  put("game/REV31.GP3", fonts(1, "ab"));
  put("game/z.ccx", fonts(2, "abc"));
  put("game/m.ufo", fonts(3, "abcd"));
  put("game/a.hpi", fonts(4, "abcde"));
  put("game/other.gp3", fonts(5, "abcdef"));
  Bytes ignored = fonts(6, "abcdef");
  ignored.pop_back();
  put("game/a.ccx", ignored);
  put("game/out/old.fnt", font_file(7));
  EXPECT_EQ(listing(fonts_in_game("game", "game/out")),
            "Fonts/A.FNT=0 Fonts/b.fnt=1 Fonts/c.fnt=2 Fonts/d.fnt=3 Fonts/e.fnt=4 \n"
            "skipped: the only .gp3 that the game reads is rev31.gp3\n"
            "the game ignores this archive, which lacks the closing copyright line");
}

}  // namespace
}  // namespace tafnt::test
