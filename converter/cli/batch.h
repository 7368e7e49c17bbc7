// Independent jobs, on several cores.
#pragma once

#include <cstddef>
#include <functional>

namespace tafnt::cli {

/// Runs `job` for each index below `count`, and returns whether none threw Failure. Messages come
/// out in the order of the indices, as if the jobs had run one by one.
bool run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace tafnt::cli
