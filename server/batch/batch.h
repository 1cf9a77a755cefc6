// Many runs of one scenario, on many threads.
#pragma once

#include <functional>

#include "server/batch/run_summary.h"

namespace troupe {

struct BatchPlan {
  std::uint64_t first_seed = 1;
  std::uint64_t runs = 1;
  std::uint64_t most_turns = 0;
  unsigned jobs = 1;
  std::optional<Seat> seat;
};

/// Calls `report` for one run at a time and in the order of their seeds, whatever the number of
/// jobs. If a run or `report` throws, the batch stops and throws that.
void run_batch(const std::shared_ptr<const Scenario>& scenario, const BatchPlan& plan,
               const std::function<void(const RunSummary&)>& report);

}  // namespace troupe
