// The speed of the core alone: turns a second, and the cost of copying an agent.
#include <benchmark/benchmark.h>

#include "memory/session/session.h"
#include "scenarios/loader/loader.h"

namespace troupe {
namespace {

constexpr std::uint64_t seeds = 100;

/// A story's inputs with the answers to its cues, so that it can be played again with no store.
struct Recording {
  Community start;
  std::vector<Input> inputs;
  Community end;
};

/// At a depth of 0 the execution manager is off.
std::vector<Recording> record_parties(int depth) {
  const Loaded loaded =
      load_scenario(shipped_story("party").value(),
                    {{"execution_manager.enabled", depth > 0 ? "true" : "false"},
                     {"execution_manager.depth", std::to_string(std::max(depth, 1))}});
  std::vector<Recording> recordings;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const Community start = found_community(loaded.scenario, seed);
    Session session(start);
    session.submit(input::Begin{});
    while (session.step() == Session::Stop::turn_played) {
    }
    recordings.push_back({start, session.take_log().inputs, session.community()});
  }
  return recordings;
}

/// Bids, rehearsals, reactions, recollections and lines are all counted.
void party(benchmark::State& state, int depth) {
  const std::vector<Recording> recordings = record_parties(depth);
  std::uint64_t turns = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (const Recording& recording : recordings) {
      Community community = recording.start;
      for (const Input& input : recording.inputs) {
        benchmark::DoNotOptimize(advance(community, input));
      }
      if (community != recording.end) state.SkipWithError("the replay told another story");
      turns += community.turn;
    }
  }
  state.counters["turns"] =
      benchmark::Counter(static_cast<double>(turns), benchmark::Counter::kIsRate);
}

/// A deep copy, of agents as they are at the end of a party, when they believe the most.
void copy_agent(benchmark::State& state) {
  const std::vector<Recording> recordings = record_parties(1);
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const auto& agents = recordings[next % seeds].end.agents;
    Agent copy = *agents[next++ % agents.size()];
    benchmark::DoNotOptimize(copy);
  }
}

BENCHMARK_CAPTURE(party, manager_on, 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(party, depth_3, 3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(party, manager_off, 0)->Unit(benchmark::kMillisecond);
BENCHMARK(copy_agent);

}  // namespace
}  // namespace troupe
