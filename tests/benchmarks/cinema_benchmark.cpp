// The speed of filming.
#include <benchmark/benchmark.h>

#include "memory/records/events.h"
#include "tests/support/studio.h"

namespace troupe::test {
namespace {

/// Each iteration films the next turn of a party, after the one before.
void film_a_turn(benchmark::State& state) {
  Stage stage(party());
  stage.play_out();
  const Scenario& scenario = *stage.community().scenario;
  std::vector<records::Event> stored;
  stored.reserve(stage.events.size());
  for (const Event& event : stage.events) stored.push_back(encode_event(stage.community(), event));
  v1::FilmSceneRequest request;
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    do {
      next = (next + 1) % stored.size();
    } while (!stored[next].event().has_turn());
    const auto happening = cinema::happening_in(std::span(stored).subspan(next), {}, scenario);
    *request.mutable_previous() = cinema::film(happening.value(), request, scenario);
    if (request.previous().has_fault()) state.SkipWithError("a script has failed");
  }
}
BENCHMARK(film_a_turn)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace troupe::test
