// The cost of answering a cue from SQLite, as one character's stored life grows.

#include <map>

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "agents/logic/random.h"
#include "tests/support/saved.h"

namespace troupe::test {
namespace {

constexpr std::size_t people = 200;
constexpr std::size_t things = 50;

std::string names(const char* stem, std::size_t count) {
  Names all;
  for (std::size_t index = 0; index < count; ++index)
    all.push_back(fmt::format("{}{}", stem, index));
  return fmt::format("[{}]", fmt::join(all, ", "));
}

/// She sees an event every ten seconds, and one in ten moves her.
std::string life() {
  return fmt::format("kinds: {{person: {}, thing: {}}}", names("p", people), names("t", things)) +
         R"yaml(
settings: {memory: {lifelike: true}}
cast: {Ann: }
events: {pass_by: {with: {thing: thing}}}
reactions:
  moved: {on: pass_by, when: "whim(actor, thing) < 0.1", remember: {feeling: joy, weight: "0.1 + 9 * whim(actor, thing)"}}
)yaml";
}

Symbol any_of_kind(const Community& community, const char* kind, Dice dice) {
  const auto members = community.directory->members(community.directory->find_kind(kind).value());
  return members[dice.below(members.size())];
}

/// The rows are written as a game's reports would write them. The file is then opened anew.
const Saved& life_of(std::uint64_t events) {
  constexpr std::uint64_t events_per_commit = 20'000;
  static std::map<std::uint64_t, Saved> lives;
  const auto [entry, is_new] = lives.try_emplace(events, load_text(life()), 1);
  Saved& saved = entry->second;
  if (!is_new) return saved;
  const Community& community = saved.session->community();
  for (std::uint64_t event = 1; event <= events; ++event) {
    const Dice dice = Dice(1, Purpose::chance).keyed(event);
    const Act act{{},
                  any_of_kind(community, "person", dice),
                  community.scenario->rules.actions.front().manners[0],
                  {any_of_kind(community, "thing", dice.keyed(1))}};
    saved.session->submit(input::Wait{community.now + std::chrono::seconds(10)});
    saved.session->submit(input::Report{act});
    if (event % events_per_commit == 0) saved.commit();
  }
  saved.commit();
  saved.restart();
  return saved;
}

/// All that happens when she meets somebody: both queries, decoding, ranking and strengthening.
void recall(benchmark::State& state) {
  const Saved& saved = life_of(static_cast<std::uint64_t>(state.range(0)));
  const Community& community = saved.session->community();
  std::uint64_t round = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const Cue cue{community.agents[0]->name,
                  any_of_kind(community, "person", Dice(2, Purpose::chance).keyed(++round))};
    const auto found = LongTermMemory(&*saved.store, "test").recall(community, cue);
    if (!found || found->episodes.empty()) state.SkipWithError("nothing came back");
  }
  state.counters["stored"] = std::stod(sql(saved.file, "SELECT count(*) FROM episodes"));
}

BENCHMARK(recall)->Arg(20'000)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace troupe::test
