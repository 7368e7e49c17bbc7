// Languages in the retail fonts and texts.
#include "support/corpus.h"

#include <set>

#include "core/shapes.h"
#include "support/letters.h"

namespace tafnt::test {
namespace {

TEST_F(Corpus, EveryFontTakesEveryLanguage) {
  for (const auto& [name, file] : files("fnt", "fnt")) expect_every_language(file, name);
  for (const char* name : {"fonts/corefont.fnt", "anims/hattfont11.GAF", "anims/hattfont12.GAF"}) {
    expect_every_language(bytes_of(root / "game" / name), name);
  }
}

TEST_F(Corpus, TheArtistsOwnLettersAreKeptOrMoved) {
  for (const char* name : {"fonts/SMLFONT.FNT", "anims/hattfont12.GAF"}) {
    const Bytes file = bytes_of(root / "game" / name);
    const Typeface retail = typeface(file);
    EXPECT_TRUE(same_drawing(extended(file, "cp1250").glyphs[0xF3], retail.glyphs[0xF3])) << name;
    EXPECT_TRUE(same_drawing(extended(file, "cp1251").glyphs[0xE0], retail.glyphs['a'])) << name;
  }
}

TEST_F(Corpus, TheCheckFindsTheKnownFaultsOfTheRetailTextsAndNoOthers) {
  std::map<std::string, std::set<std::uint64_t>> lines;
  for (const std::string language : {"German", "French", "Italian", "Spanish"}) {
    for (const Finding& finding : check_language(root / "game", language)) {
      EXPECT_EQ(finding.file.filename(), "Translate.tdf");
      const std::string prefix = finding.kind == "% fields" ? "" : language + ' ';
      lines[prefix + std::string(finding.kind)].insert(finding.notice.place.value);
    }
  }
  EXPECT_EQ(lines["% fields"].size(), 11U);
  lines.erase("% fields");
  const decltype(lines) known = {{"German lost ;", {6582}},
                                 {"French lost ;", {6582}},
                                 {"French wrong letter", {5041, 7026}},
                                 {"French missing letter", {7026}},
                                 {"Italian missing letter", {1277}},
                                 {"Italian wrong letter", {6680}},
                                 {"Spanish missing letter", {4694}},
                                 {"Spanish wrong letter", {380}}};
  EXPECT_EQ(lines, known);
}

}  // namespace
}  // namespace tafnt::test
