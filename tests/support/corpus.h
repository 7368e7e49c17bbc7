// Real files, which cannot be part of the project. TAFNT_CORPUS names their folder.
#pragma once

#include <cstdlib>
#include <map>

#include "support/testing.h"

namespace tafnt::test {

class Corpus : public testing::Test {
 protected:
  void SetUp() override {
    const char* folder = std::getenv("TAFNT_CORPUS");
    if (!folder || !*folder) GTEST_SKIP() << "TAFNT_CORPUS is not set";
    root = host_path(folder);
  }

  std::map<std::string, Bytes> files(const char* folder, std::string_view extension) const {
    std::map<std::string, Bytes> found;
    for (const Path& name : list_files(root / folder).files) {
      if (extension_of(name) == extension) found[to_utf8(name)] = bytes_of(root / folder / name);
    }
    EXPECT_FALSE(found.empty());
    return found;
  }

  Path root;
};

}  // namespace tafnt::test
