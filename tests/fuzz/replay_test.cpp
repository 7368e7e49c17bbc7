// Runs the fuzz targets on their seeds, and on every input that once made one fail.
#include "support/testing.h"
#include "targets.h"

namespace tafnt::test {
namespace {

TEST(Fuzz, SavedInputsKeepEveryProperty) {
  const std::pair<const char*, bool (*)(ByteView)> targets[] = {
      {"fnt", fuzz::fnt}, {"gaf", fuzz::gaf},     {"bdf", fuzz::bdf}, {"grid", fuzz::grid},
      {"hpi", fuzz::hpi}, {"codes", fuzz::codes}, {"tdf", fuzz::tdf}, {"extend", fuzz::extend}};
  for (const auto& [name, target] : targets) {
    const Path folder = test_file("fuzz/inputs") / name;
    int accepted = 0;
    for (const Path& file : list_files(folder).files) accepted += target(bytes_of(folder / file));
    EXPECT_GT(accepted, 0) << name << " has no seed that reaches its property";
  }
}

}  // namespace
}  // namespace tafnt::test
