// Independent jobs, on several cores.
#pragma once

#include <cstddef>
#include <functional>

namespace tafnt::cli {

/// The part of a job that writes.
using Finish = std::function<void()>;

/// Prepares each index below `count` on any thread, and finishes them in order on this one, so
/// that Ctrl-C never falls in the middle of a file. Messages come out as if the jobs had run one by
/// one. Returns whether none threw Failure.
bool run_in_parallel(std::size_t count, const std::function<Finish(std::size_t)>& prepare);

}  // namespace tafnt::cli
