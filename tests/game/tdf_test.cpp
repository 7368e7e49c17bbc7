#include "game/tdf.h"

#include "formats/plain_text.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

std::string parsed(std::string_view text) {
  const tdf::Document document(text);
  std::string all;
  for (const tdf::Section& section : document.sections()) {
    if (section.depth > 0) {
      all += std::to_string(section.depth) + '[' + std::string(section.name) + ']';
    }
    for (const tdf::Field& field : section.fields) {
      all += std::string(field.key) + '=' + std::string(field.value) + '@' +
             std::to_string(field.line) + ' ';
    }
  }
  return all;
}

TEST(Tdf, IsReadAsTheGameReadsIt) {
  EXPECT_EQ(parsed("/* [no]\n*/ [ a=b ] // {\n{\r\n\tK = v w ;\t[in]{e=;}}"),
            "1[a=b]K=v w@4 2[in]e=@4 ");
  EXPECT_EQ(parsed("[a]{k=one\nl=two;}"), "1[a]k=one\nl=two@1 ") << "a value runs to its ;";
  EXPECT_EQ(parsed("[a]{k=x/**/y;} /* open"), "1[a]k=x    y@1 ");
  EXPECT_EQ(parsed("[a]{}\n}[b]{"), "1[a]") << "a stray } ends the file";
  EXPECT_EQ(tdf::Document("[a]{}\n}[b]{").stray_brace(), 2U);
}

TEST(Tdf, WhatStopsTheGameIsAnErrorWithItsLine) {
  for (const auto& [text, message] : {std::pair{"\n[a", "f:2: this name has no ]"},
                                      {"\n[a]b]{}", "f:2: no { follows"},
                                      {"[a]{\nk=x;y;}", "f:2: this text has no key"},
                                      {"[a]{\nk=http://x;\n}", "f:2: this value has no ;"},
                                      {"\n[a]{k=x;\n", "f:2: this section has no }"}}) {
    const std::string_view input = text;
    EXPECT_TRUE(contains(refusal([&] { parsed(input); }), message));
  }
}

TEST(Tdf, HasLimits) {
  std::string deep;
  for (int i = 0; i <= tdf::max_depth; ++i) deep += "[a]{";
  EXPECT_TRUE(contains(refusal([&] { parsed(deep); }), "limit of 64"));
  EXPECT_TRUE(
      contains(refusal([&] { parsed(std::string(max_text_size + 1, ' ')); }), "limit of 4194304"));
}

TEST(Tdf, ValuesKeepTheirLines) {
  EXPECT_EQ(tdf::Document("[é] // ü\n{\nk = a b;\t// ö\n}").values(), "\n\na b\n");
}

}  // namespace
}  // namespace tafnt::test
