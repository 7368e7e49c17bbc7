// extend, localize, and the checks of text.
#include <map>

#include "cli/program.h"
#include "core/shapes.h"
#include "support/archive.h"

namespace tafnt::test {
namespace {

constexpr std::string_view english_table =
    "// The game's own\r\n"
    "[KILLS]\r\n\t{\r\n\tFrench = TU\xC9S;\r\n\t}\r\n"
    "[%s has %d]\r\n\t{\r\n\tGerman = %s hat %d\r\n\tFrench = %s a %d;\r\n\t}\r\n";

class Language : public Program {
 protected:
  Language() {
    for (const Node& folder : tree()) {
      for (const Node& file : folder.children) {
        put("game/" + folder.name + '/' + file.name, file.content);
      }
    }
    put("texts/ru/translate.tdf", "[KILLS]\n{\nRussian = Ёж твоя;\n}\n[New] { Russian = Йод; }\n");
    put("texts/ru/camps/briefs-Russian/a.txt", "Моя &Rбаза&\nдва\n");
    put("texts/units.tdf", "x");
  }

  std::vector<Node> tree() const {
    const std::string menu = text_of(test_file("data/sample.gaf"));
    return {{"Fonts",
             "",
             {{"SMLFONT.FNT", sample},
              {"CONSOLE.FNT", sample},
              {"armfont.fnt", sample},
              {"COREFONT.FNT", sample}}},
            {"anims", "", {{"hattfont11.GAF", menu}, {"hattfont12.GAF", menu}}},
            {"gamedata", "", {{"Translate.tdf", std::string(english_table)}}}};
  }

  static cli::Arguments localize(const char* texts = "texts", const char* out = "out",
                                 const char* game = "game") {
    return {"localize", game, texts, "--language", "Russian", "-o", out};
  }

  static cli::Arguments forced(cli::Arguments arguments) {
    arguments.emplace_back("--force");
    return arguments;
  }

  static std::map<std::string, std::string> contents(const std::string& folder) {
    std::map<std::string, std::string> all;
    for (const Path& file : list_files(folder).files) {
      all[fold_case(to_utf8(file))] = text_of(folder / file);
    }
    return all;
  }
};

TEST_F(Language, LocalizeWritesWhatTheGameNeedsAndItPassesTheCheck) {
  const auto before = contents("game");
  const Outcome outcome = tafnt(localize());
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  for (const char* words :
       {"cp1251", "6 fonts, 2 values and 1 briefing", "я is also at byte 0x98",
        "Not used: units.tdf", "TotalA.exe russian", "accents of other languages"}) {
    EXPECT_TRUE(contains(outcome.out, words));
  }
  std::string table(english_table);
  table.insert(table.find('{') + 1, "\r\n\tRussian = \xA8\xE6 \xF2\xE2\xEE\x98;");
  EXPECT_EQ(
      get("out/gamedata/Translate.tdf"),
      table +
          "[New]\r\n\t{\r\n\tRussian = \xC9\xEE\xE4;\r\n\t}\r\n// tafnt: Russian is in cp1251\r\n");
  EXPECT_EQ(get("out/camps/briefs-Russian/a.txt"),
            "\xCC\xEE\x98 &R\xE1\xE0\xE7\xE0&\r\n\xE4\xE2\xE0\r\n");
  for (const char* name : {"out/Fonts/armfont.fnt", "out/anims/hattfont12.GAF"}) {
    const Typeface face = typeface(bytes_of(name));
    EXPECT_TRUE(face.glyphs[0x98] && same_drawing(face.glyphs[0x98], face.glyphs[0xFF])) << name;
  }
  EXPECT_EQ(tafnt({"check", "out", "--language", "russian"}).out, "out: ok\n");
  EXPECT_EQ(contents("game"), before);

  put("one.txt", "\xCC\xEE\x98");
  const Outcome encoded =
      tafnt({"render", "out/Fonts/armfont.fnt", "--text-file", "one.txt", "--raw-text"});
  EXPECT_EQ(encoded.out, tafnt({"render", "out/Fonts/armfont.fnt", "--text", "Моя"}).out);
  EXPECT_EQ(encoded.err, "");
}

TEST_F(Language, AValueMayHaveAnEqualsSignOnALaterLine) {
  put("one.tdf", "[KILLS] {\nRussian = Урон:\nброня = 5;\n}");
  ASSERT_TRUE(ends(0, "1 value", localize("one.tdf")));
  EXPECT_TRUE(contains(get("out/gamedata/Translate.tdf"), "\xE1\xF0\xEE\xED\x98 = 5;"));
}

TEST_F(Language, TheCheckNamesTheLetterThatAStandInIsFor) {
  ASSERT_EQ(tafnt(localize()).status, 0);
  ASSERT_EQ(tafnt({"extend", "game/Fonts/armfont.fnt", "--codepage", "cp1251", "-o",
                   "out/Fonts/armfont.fnt"})
                .status,
            0);
  EXPECT_TRUE(ends(1, "я (U+044F), byte 0x98, would be dropped by ARMFONT",
                   {"check", "out", "--language", "Russian"}));
}

TEST_F(Language, ABriefingIsDrawnWithoutItsMarks) {
  put("game/a.fnt", sample);
  put("Briefs-Polish/a.TXT", "Go &Rnow&Go &Yon&");
  put("other/a.txt", "R&D");
  const auto drawn = [&](const char* option, const char* text) {
    return tafnt({"render", "game/a.fnt", option, text}).out;
  };
  EXPECT_EQ(drawn("--text-file", "Briefs-Polish/a.TXT"), drawn("--text", "Go nowGo on"));
  EXPECT_EQ(drawn("--text-file", "other/a.txt"), drawn("--text", "R&D"));
}

TEST_F(Language, AnArchiveAndTextsAsPeopleSaveThemGiveTheSame) {
  ASSERT_EQ(tafnt(localize()).status, 0);
  put("packed/rev31.gp3", pack(tree(), Packing::zlib));
  put("saved/TRANSLATE.TDF",
      "\xEF\xBB\xBF\r\n[KILLS]\r\n{\r\nRUSSIAN=Е\u0308ж твоя;\r\n}\r\n[New] { russian = И\u0306од; "
      "}");
  put("saved/BRIEFS-RUSSIAN/A.TXT", "\xEF\xBB\xBFМоя &Rбаза&\r\nдва\r");
  ASSERT_EQ(tafnt(localize("saved", "again", "packed")).status, 0);
  EXPECT_EQ(contents("again"), contents("out"));
}

TEST_F(Language, ThePageIsTheOneThatHoldsTheText) {
  for (const auto& [text, page] : {std::pair{"ação", "cp1252"},
                                   {"żółć", "cp1250"},
                                   {"ağır", "cp1254"},
                                   {"ψυχή", "cp1253"},
                                   {"ģērbs", "cp1257"}}) {
    put("one.tdf", std::string("[KILLS] { Russian=") + text + "; }");
    EXPECT_TRUE(ends(0, page, forced(localize("one.tdf"))));
  }
}

TEST_F(Language, WhatWouldGoWrongIsAnErrorWithItsLineAndNothingIsWritten) {
  const std::pair<std::string, const char*> cases[] = {
      {"[a] {\nRussian=да 日;}", ":2: 日 (U+65E5) is in no code page"},
      {"[a] {\nRussian=дада ł;}", ":2: ł (U+0142) is not in cp1251"},
      {"[a] {\nRussian=שלום;}", ":2: ש (U+05E9), byte 0xF9, would be"},
      {"[a] {\nRussian=да; нет;}\n[b] {Russian=x;}",
       ":2: the game would take this text for the next key"},
      {"[a] {\nRussian=http://x;\n}\n[b] {Russian=x;}", ":2: a value cannot hold //"},
      {"[a] {\nRussian=да\n}\n[b] {Russian=x;}", ":2: the Russian value lacks its ;"},
      {"[a] {\nRussian=да\npt BR.2=x;}", ":2: the Russian value lacks its ;"},
      {"[a] {Russian=x;}\n}\n[b] {Russian=x;}", ":2: the game stops reading"},
      {"[%s has %d] {\nRussian=%d у %s;}",
       ":2: the % fields must be those of the English (%s %d), but are %d %s"},
      {"[%d] {\nRussian=%d % да;}", ":2: the % fields"},
      {"[a] {\nRussian=" + std::string(128, 'x') + ";}", ":2: the value has 128 bytes"},
      {"[" + std::string(200, 'a') + "] {\nRussian=" + std::string(255, 'x') + ";}",
       ":2: the value has 255 bytes"},
      {"[a] {\nRussian=\xE4\xE0;}", ":2: the text is not UTF-8"},
      {"\n[a\n{Russian=да;}\n[b] {Russian=x;}", ":2: this name has no ]"},
      {"[a] {Polish=x;}", ": there is no Russian text"},
  };
  for (const auto& [text, message] : cases) {
    put("one.tdf", text);
    EXPECT_TRUE(ends(1, std::string("one.tdf") + message, localize("one.tdf")));
  }
  for (const auto& [text, message] :
       {std::pair<std::string, const char*>{"a\n&Rb", "a.txt:2: this coloured span has no &"},
        {"a\nb & c", "a.txt:2: in a briefing & opens"},
        {"a &Y" + std::string(128, ' ') + '&', "a.txt:1: this coloured span has 128"},
        {std::string(100, 'W'), "a.txt:1: the first word"}}) {
    put("texts/ru/camps/briefs-Russian/a.txt", text);
    EXPECT_TRUE(ends(1, message, localize()));
  }
  EXPECT_FALSE(is_present("out"));
  put("one.tdf", "[a] {Russian=100% да " + std::string(119, 'x') + ";}");
  EXPECT_EQ(tafnt(localize("one.tdf")).status, 0);
}

TEST_F(Language, ASlipThatTheGameWouldPassOverIsNamed) {
  put("one.tdf",
      "[KILLS] {Russian=a;}\n[KILLS] {Russian=п’ять\u2011;}\n[b] {Rusian=x;}\n[Kils] {Russian=x;}");
  const std::string said = tafnt(localize("one.tdf")).err;
  for (const char* words : {":2: warning: this value replaces that of line 1",
                            ":2: note: ‑ (U+2011) is in no code page, so -",
                            ":3: warning: this section has no Russian value",
                            ":4: note: the game's file has no [Kils]"}) {
    EXPECT_TRUE(contains(said, words));
  }
}

TEST_F(Language, CheckKnowsWhenTheFontsAreAnotherLanguagesNow) {
  ASSERT_EQ(tafnt(forced(localize("texts", "game"))).status, 0);
  EXPECT_TRUE(ends(1, "É (U+00C9), byte 0xC9, would be drawn as Й",
                   {"check", "game", "--language", "French"}));
  put("one.tdf", "[KILLS] { Czech = ř; }");
  ASSERT_EQ(
      tafnt({"localize", "game", "one.tdf", "--language", "Czech", "-o", "game", "--force"}).status,
      0);
  EXPECT_TRUE(ends(1, "would be drawn as", {"check", "game", "--language", "Russian"}));
}

TEST_F(Language, NoFileIsLost) {
  const auto game = contents("game");
  const auto texts = contents("texts");
  EXPECT_TRUE(ends(1, "--force", localize("texts", "game")));
  EXPECT_TRUE(ends(1, "inside the game's folder", forced(localize("texts", "game/out"))));
  EXPECT_TRUE(ends(1, "has the texts", forced(localize("texts/ru", "texts/ru"))));
  put("out/gamedata/Translate.tdf", "mine");
  EXPECT_TRUE(ends(1, "--force", localize()));
  EXPECT_EQ(files_in("out"), "gamedata/Translate.tdf");
  EXPECT_EQ(contents("game"), game);
  EXPECT_EQ(contents("texts"), texts);

  ASSERT_EQ(tafnt(forced(localize("texts", "game"))).status, 0);
  const auto once = contents("game");
  ASSERT_EQ(tafnt(forced(localize("texts", "game"))).status, 0);
  EXPECT_EQ(contents("game"), once);
}

TEST_F(Language, AValueThatLacksItsSemicolonIsReplacedWithoutWhatItSwallows) {
  put("one.tdf", "[%s has %d] { German = %s: %d; }");
  ASSERT_EQ(tafnt({"localize", "game", "one.tdf", "--language", "German", "-o", "out"}).status, 0);
  EXPECT_TRUE(
      contains(get("out/gamedata/Translate.tdf"), "German = %s: %d;\r\n\tFrench = %s a %d;"));
}

TEST_F(Language, CheckSumsUpEachKindAndJsonHasThemAll) {
  EXPECT_TRUE(ends(1, "Translate.tdf:8: problem: the German value lacks its ;",
                   {"check", "game", "--language", "French"}));
  ASSERT_EQ(tafnt(localize()).status, 0);
  put("out/camps/briefs-Russian/b.txt", "\xFF\n\xA7\n\xA7\xB6\xFF");
  const std::string text = tafnt({"check", "out", "--language", "Russian"}).out;
  EXPECT_TRUE(contains(text, "b.txt:1: problem: я (U+044F) is byte 0xFF"));
  EXPECT_TRUE(contains(text, "2 more of this kind: ¶ (U+00B6) (line 3)"));
  EXPECT_EQ(std::ranges::count(text, '\n'), 3);
  const std::string json = tafnt({"check", "out", "--language", "Russian", "--json"}).out;
  int findings = 0;
  for (std::size_t at = 0; (at = json.find("\"kind\"", at)) != std::string::npos; ++at) ++findings;
  EXPECT_EQ(findings, 5);

  put("out/camps/briefs-Russian/b.txt", "a\nДа");
  EXPECT_TRUE(ends(1, "b.txt:2: problem: the text is still UTF-8",
                   {"check", "out", "--language", "Russian"}));
  EXPECT_TRUE(ends(1, "no Czech text", {"check", "out", "--language", "Czech"}));
  EXPECT_TRUE(ends(2, "cannot name a language", {"check", "out", "--language", "../x"}));
}

TEST_F(Language, CheckAndRenderSayWhatWouldBeDrawn) {
  ASSERT_EQ(tafnt({"extend", "s.fnt", "--codepage", "cp1252", "-o", "western.fnt"}).status, 0);
  put("r.txt", "Код");
  EXPECT_TRUE(ends(1, "draw К (U+041A) as Ê",
                   {"check", "western.fnt", "--codepage", "cp1251", "--text-file", "r.txt"}));
  EXPECT_TRUE(
      ends(0, "К (U+041A) as Ê",
           {"render", "western.fnt", "--codepage", "cp1251", "--text", "Код", "-o", "x.png"}));

  ASSERT_EQ(tafnt({"extend", "s.fnt", "--codepage", "cp1251", "-o", "r.fnt"}).status, 0);
  EXPECT_TRUE(ends(0, "ok", {"check", "r.fnt", "--text-file", "r.txt"}));
  EXPECT_TRUE(
      ends(1, "К (U+041A) as Рљ", {"check", "r.fnt", "--text-file", "r.txt", "--raw-text"}));
  put("r.fbi", "[日] // 本\n{\nName=Код;\t/* 語 */\nMore=ł;\n}");
  EXPECT_TRUE(ends(1, "r.fbi:4: problem: the game would drop ł",
                   {"check", "r.fnt", "--text-file", "r.fbi"}));
  EXPECT_TRUE(ends(1, "r.fnt: 1 problem\n", {"check", "r.fnt", "--text-file", "r.fbi"}));
}

TEST_F(Language, ExtendTakesAFolderAndKeepsEachFormat) {
  EXPECT_TRUE(ends(0, "look-alikes", {"extend", "game", "--codepage", "cp1251", "-o", "out"}));
  EXPECT_EQ(files_in("out"),
            "Fonts/CONSOLE.FNT Fonts/COREFONT.FNT Fonts/SMLFONT.FNT Fonts/armfont.fnt "
            "anims/hattfont11.GAF anims/hattfont12.GAF");
  EXPECT_TRUE(ends(1, "--force", {"extend", "game", "--codepage", "cp1251", "-o", "game"}));
  EXPECT_TRUE(ends(0, "", {"extend", "game", "--codepage", "cp1251", "-o", "game", "--force"}));
  EXPECT_EQ(get("game/Fonts/SMLFONT.FNT"), get("out/Fonts/SMLFONT.FNT"));
}

TEST_F(Language, RenderWrapsAFileInSeveralFonts) {
  put("a.fnt", write_fnt(font_of({{' ', "."}, {'-', "."}, {'a', "#"}})));
  const Typeface face = typeface(bytes_of("a.fnt"));
  EXPECT_EQ(wrap_text(face, "aa aa  a-aaa aaaaaa", 4),
            (std::vector<std::string_view>{"aa", "aa", "a-", "aaa", "aaaa", "aa"}));

  put("t.txt",
      "\xEF\xBB\xBF"
      "aa aa\r\na\r\n\r\n");
  EXPECT_EQ(tafnt({"render", "a.fnt", "--text-file", "t.txt", "--wrap", "4"}).out,
            tafnt({"render", "a.fnt", "--text", "aa", "--text", "aa", "--text", "a"}).out);
  tafnt({"render", "a.fnt", "s.fnt", "--text", "a", "-o", "two.png"});
  EXPECT_EQ(read_png(bytes_of("two.png"), 100).view.height, 1 + 4 + sample_font().height);
}

}  // namespace
}  // namespace tafnt::test
