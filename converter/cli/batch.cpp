#include "cli/batch.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "cli/console.h"

namespace tafnt::cli {

bool run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> all_done = true;
  std::mutex mutex;
  std::vector<std::optional<std::string>> messages(count);
  std::size_t told = 0;

  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      HeldMessages held;
      if (!carry_on([&] { job(index); })) all_done = false;
      const std::scoped_lock lock(mutex);
      messages[index] = held.take();
      for (; told < count && messages[told]; ++told) HeldMessages::release(*messages[told]);
    }
  };

  // A job can take 100 MB, for the largest grid.
  constexpr std::size_t most_threads = 4;
  const auto threads =
      std::min({count, most_threads, std::size_t{std::thread::hardware_concurrency()}});
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < threads) helpers.push_back(std::async(work));
  work();
  for (std::future<void>& helper : helpers) helper.get();
  return all_done;
}

}  // namespace tafnt::cli
