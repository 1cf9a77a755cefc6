#include "server/batch/batch.h"

#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace troupe {

void run_batch(const std::shared_ptr<const Scenario>& scenario, const BatchPlan& plan,
               const std::function<void(const RunSummary&)>& report) {
  std::atomic<std::uint64_t> next_to_play = 0;
  std::mutex mutex;
  std::uint64_t next_to_report = 0;
  std::map<std::uint64_t, RunSummary> finished_early;

  const auto work = [&] {
    try {
      for (std::uint64_t run = next_to_play++; run < plan.runs; run = next_to_play++) {
        RunSummary summary =
            play_alone(scenario, plan.first_seed + run, plan.most_turns, plan.seat);
        const std::scoped_lock lock(mutex);
        finished_early.emplace(run, std::move(summary));
        while (const auto ready = finished_early.extract(next_to_report)) {
          report(ready.mapped());
          ++next_to_report;
        }
      }
    } catch (...) {
      next_to_play = plan.runs;
      throw;
    }
  };
  std::vector<std::future<void>> workers;
  for (unsigned job = 0; job < plan.jobs; ++job) {
    workers.push_back(std::async(std::launch::async, work));
  }
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace troupe
