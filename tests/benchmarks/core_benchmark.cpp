// The targets for the core alone: turns a second in the party and in an imported scenario.
#include <cstdlib>

#include "targets.h"
#include "tests/support/recorded_story.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

/// At a depth of 0 the execution manager is off.
std::shared_ptr<const Scenario> party_at(int depth) {
  return compiled(load_scenario(shipped_story("party").value(),
                                {{"execution_manager.enabled", depth > 0 ? "true" : "false"},
                                 {"execution_manager.depth", std::to_string(std::max(depth, 1))}}));
}

/// The argument is the number of parties.
void target_party(benchmark::State& state) {
  report(state, [&] {
    const std::array scenarios{party_at(0), party_at(1), party_at(3)};
    std::array<Laps, scenarios.size()> laps;
    for (std::int64_t seed = 1; seed <= state.range(0); ++seed) {
      for (std::size_t index = 0; index < laps.size(); ++index) {
        const RecordedStory story(scenarios[index], static_cast<std::uint64_t>(seed));
        laps[index].add([&] { return story.replay(); });
      }
    }
    const auto& [off, on, deep] = laps;
    return fmt::format(
        "{:.0f} turns/s {}, {:.2f} times the cost with the manager off ({:.0f}/s) {}; {:.0f}/s at "
        "depth 3",
        on.rate(), against("30,000", on.rate() >= 30'000), on.cost() / off.cost(), off.rate(),
        against("3", on.cost() <= 3 * off.cost()), deep.rate());
  });
}

/// The story in TROUPE_IMPORTED, with bystanders who deliberate and perceive up to this cast.
std::shared_ptr<const Scenario> imported_with(std::size_t cast, const Origin& origin) {
  std::string text = "import: " + origin.main_file + "\ncast:\n";
  for (std::size_t size = compiled(load_scenario(origin))->cast.size(); size < cast; ++size)
    text += fmt::format("  Bystander{}:\n", size);
  return compiled(load_scenario(with_main_file(origin, "with_bystanders.yaml", text)));
}

/// The arguments are the size of the cast, and the FAtiMA Toolkit's turns a second with it. A
/// conversation that has finished starts again.
void target_imported(benchmark::State& state) {
  report(state, [&]() -> std::string {
    const char* folder = std::getenv("TROUPE_IMPORTED");  // NOLINT(concurrency-mt-unsafe)
    if (folder == nullptr) return "not run: TROUPE_IMPORTED names no story";
    const auto scenario =
        imported_with(static_cast<std::size_t>(state.range(0)), origin_on_disk(folder));
    Laps laps;
    for (std::uint64_t seed = 1; laps.turns < 10'000 && seed <= 10'000; ++seed) {
      const RecordedStory story(scenario, seed);
      laps.add([&] { return story.replay(); });
    }
    const double times = laps.rate() / static_cast<double>(state.range(1));
    return fmt::format("{:.0f} turns/s, {:.0f} times the toolkit's recorded {} {}", laps.rate(),
                       times, state.range(1), against("100", times >= 100));
  });
}

BENCHMARK(target_imported)->Args({3, 2000})->Args({30, 350})->Apply(only_once);
BENCHMARK(target_party)->Arg(2)->Arg(100)->Apply(only_once);

}  // namespace
}  // namespace troupe::test
