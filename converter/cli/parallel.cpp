#include "cli/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "cli/console.h"
#include "io/platform.h"

namespace tafnt::cli {

bool run_in_parallel(std::size_t count, const std::function<Finish(std::size_t)>& prepare) {
  struct Prepared {
    std::string messages;
    Finish finish;  ///< Empty if the job has failed.
    std::atomic<bool> ready = false;
  };
  std::vector<Prepared> jobs(count);
  std::atomic<std::size_t> next = 0;
  const auto prepare_next = [&] {
    const std::size_t index = next++;
    if (index >= count) return false;
    HeldMessages held;
    carry_on([&] { jobs[index].finish = prepare(index); });
    jobs[index].messages = held.take();
    jobs[index].ready = true;
    return true;
  };

  // A job can take 100 MB, for the largest grid.
  constexpr std::size_t most_threads = 4;
  const auto threads =
      std::min({count, most_threads, std::size_t{std::thread::hardware_concurrency()}});
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < threads) {
    const platform::Uninterrupted inherited;
    helpers.push_back(std::async(std::launch::async, [&] {
      while (prepare_next()) continue;
    }));
  }

  bool all_done = true;
  for (Prepared& job : jobs) {
    while (!job.ready && prepare_next()) continue;
    for (; !job.ready; helpers.pop_back()) helpers.back().get();
    HeldMessages::release(job.messages);
    all_done &= job.finish && carry_on(job.finish);
    job.finish = nullptr;
  }
  return all_done;
}

}  // namespace tafnt::cli
