#include "cli/parallel.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "cli/console.h"
#include "io/platform.h"

namespace tafnt::cli {
namespace {

class Pipeline {
 public:
  Pipeline(std::size_t count, const std::function<Finish(std::size_t)>& prepare)
      : prepare_(prepare), jobs_(count) {}
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;

  ~Pipeline() {
    {
      const Lock lock(mutex_);
      next_ = jobs_.size();
    }
    has_room_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
  }

  bool run() {
    // A job can take 100 MB, for the largest grid.
    constexpr std::size_t most_threads = 4;
    const auto threads =
        std::min({jobs_.size(), most_threads, std::size_t{std::thread::hardware_concurrency()}});
    while (helpers_.size() + 1 < threads) {
      const platform::Uninterrupted inherited;
      helpers_.emplace_back([this] { help(); });
    }
    bool all_done = true;
    for (std::size_t index = 0; index < jobs_.size(); ++index) {
      const Job job = take(index);
      HeldMessages::release(job.messages);
      if (job.surprise) std::rethrow_exception(job.surprise);
      all_done &= job.finish && carry_on(job.finish);
    }
    return all_done;
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  /// No more jobs hold their output at once, however slow the disk is.
  static constexpr std::size_t most_waiting = 32;

  struct Job {
    std::string messages;
    Finish finish;  ///< Empty if the job has failed.
    std::exception_ptr surprise;
    bool is_ready = false;
  };

  bool may_start() const { return next_ < std::min(jobs_.size(), taken_ + most_waiting); }

  void prepare_next(Lock& lock) {
    const std::size_t index = next_++;
    lock.unlock();
    Job job;
    HeldMessages held;
    try {
      carry_on([&] { job.finish = prepare_(index); });
    } catch (...) {
      job.surprise = std::current_exception();
    }
    job.messages = held.take();
    job.is_ready = true;
    lock.lock();
    jobs_[index] = std::move(job);
    is_ready_.notify_one();
  }

  void help() {
    for (Lock lock(mutex_); next_ < jobs_.size();) {
      may_start() ? prepare_next(lock) : has_room_.wait(lock);
    }
  }

  Job take(std::size_t index) {
    Lock lock(mutex_);
    while (!jobs_[index].is_ready) may_start() ? prepare_next(lock) : is_ready_.wait(lock);
    // To wake the helpers for each file would take longer than to write it.
    if (++taken_ % (most_waiting / 2) == 0) has_room_.notify_all();
    return std::move(jobs_[index]);
  }

  const std::function<Finish(std::size_t)>& prepare_;
  std::vector<Job> jobs_;
  std::size_t next_ = 0;  ///< To prepare.
  std::size_t taken_ = 0;
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::condition_variable is_ready_;
  std::vector<std::thread> helpers_;
};

}  // namespace

bool run_in_parallel(std::size_t count, const std::function<Finish(std::size_t)>& prepare) {
  return Pipeline(count, prepare).run();
}

}  // namespace tafnt::cli
