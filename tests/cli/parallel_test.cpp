#include "cli/parallel.h"

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <thread>

namespace tafnt::test {
namespace {

TEST(Parallel, FinishesInOrderAndNeverPreparesFarAhead) {
  std::atomic<std::size_t> prepared = 0;
  std::size_t finished = 0;
  std::size_t lead = 0;
  const auto prepare = [&](std::size_t index) -> cli::Finish {
    ++prepared;
    return [&, index] {
      if (index == 0) std::this_thread::sleep_for(std::chrono::milliseconds(50));
      EXPECT_EQ(index, finished++);
      lead = std::max(lead, prepared - finished);
    };
  };
  EXPECT_TRUE(cli::run_in_parallel(1000, prepare));
  EXPECT_EQ(finished, 1000U);
  EXPECT_LE(lead, 32U);
}

TEST(Parallel, PassesOnWhatAnyThreadThrows) {
  const auto prepare = [](std::size_t index) -> cli::Finish {
    if (index >= 70) throw std::logic_error("unforeseen");
    return [] {};
  };
  EXPECT_THROW(cli::run_in_parallel(1000, prepare), std::logic_error);
}

}  // namespace
}  // namespace tafnt::test
