// How long the party takes to read a typed line.
#include <benchmark/benchmark.h>

#include "agents/understanding/senses.h"
#include "scenarios/loader/loader.h"

namespace troupe {
namespace {

void understand(benchmark::State& state, const std::string& words, int times) {
  const Loaded loaded = load_scenario(shipped_story("party").value());
  std::string line;
  for (int time = 0; time < times; ++time) line += words;
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(plain_sense_of(loaded.scenario->idiom(), line));
  }
}

BENCHMARK_CAPTURE(understand, short, "yes", 1)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(understand, two_moves, "Sorry Ebba, but I realy don't want Niklas there", 1)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(understand, off_topic, "how far is the nearest lighthouse from the station", 1)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(understand, sixty_words, "I think that you are really not so very nice ", 6)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace troupe
