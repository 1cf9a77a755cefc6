// The speed of the planner on classical problems.
#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>

#include "tests/support/puzzles.h"

namespace troupe::test {
namespace {

/// Each iteration solves them all. The counters give the slowest, the mean length of a plan, and
/// how many needed a sketch.
void solve(benchmark::State& state, const std::vector<Puzzle>& puzzles) {
  std::vector<std::shared_ptr<const Scenario>> scenarios(puzzles.size());
  std::ranges::transform(puzzles, scenarios.begin(),
                         [](const Puzzle& each) { return compiled(load_text(each.yaml())); });
  std::chrono::duration<double, std::milli> slowest{};
  double steps = 0;
  double sketched = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (const auto& scenario : scenarios) {
      const auto start = std::chrono::steady_clock::now();
      const Search search = plan_for(scenario);
      slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
      if (search.result != Search::Result::found) state.SkipWithError("no plan was found");
      steps += static_cast<double>(search.plan.steps.size()) / static_cast<double>(puzzles.size());
      sketched += search.sketched ? 1 : 0;
    }
  }
  state.counters["slowest_ms"] = slowest.count();
  state.counters["steps"] = {steps, benchmark::Counter::kAvgIterations};
  state.counters["sketched"] = {sketched, benchmark::Counter::kAvgIterations};
}

std::vector<Puzzle> worlds_of_six_blocks(bool with_a_hand) {
  std::vector<Puzzle> puzzles(500);
  std::uint64_t seed = 0;
  for (Puzzle& puzzle : puzzles) puzzle = blocks_world(6, with_a_hand, Dice(++seed, Purpose::whim));
  return puzzles;
}

BENCHMARK_CAPTURE(solve, sussman, {sussman_anomaly()})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve, spare_tyre, {spare_tyre()})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve, gripper, {gripper(4)})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve, blocks, worlds_of_six_blocks(false))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve, blocks_by_hand, worlds_of_six_blocks(true))->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace troupe::test
