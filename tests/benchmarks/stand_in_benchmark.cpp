// Stand-ins: their training, their survival, what their answers change, their speed and their size.
#include <algorithm>

#include <benchmark/benchmark.h>

#include "agents/standin/training.h"
#include "targets.h"
#include "tests/support/dating_town.h"

namespace troupe::test {
namespace {

constexpr std::chrono::days day(1);

double in_hours(Duration duration) {
  return in_seconds(duration) / in_seconds(std::chrono::hours(1));
}

/// The argument is the number of residents. Their training is not timed, and is done only once.
Session town_for(const benchmark::State& state) {
  static std::map<std::int64_t, Community> towns;
  const std::int64_t residents = state.range(0);
  if (!towns.contains(residents))
    towns[residents] = peopled(town_of(static_cast<std::size_t>(residents) / 8), 1);
  Session session(towns[residents]);
  session.submit(input::Begin{});
  return session;
}

/// An iteration is one random sheet.
void train_a_stand_in(benchmark::State& state) {
  const auto town = town_of(1);
  const StandInNature& nature = town->rules.stand_ins;
  std::uint64_t sheets = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const Dice dice(++sheets, Purpose::training);
    const Profile profile = train(nature, random_answers(nature, dice), dice);
    state.counters["converged"] += profile.convergence.reached ? 1 : 0;
    state.counters["most_hidden"] =
        std::max<double>(state.counters["most_hidden"], profile.network.hidden);
  }
}

/// Everything but SQLite is counted: bids, emotions, plans, lines, and recall from memory.
void live_a_day(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    Session session = town_for(state);
    std::map<Symbol, Life> lives;
    state.ResumeTiming();
    live(session, day, lives);
    state.counters["turns"] = static_cast<double>(session.community().turn);
  }
}

void survive_a_week(benchmark::State& state) {
  Session session = town_for(state);
  std::map<Symbol, Life> lives;
  for ([[maybe_unused]] auto iteration : state) live(session, 7 * day, lives);
  for (const auto& [role, life] : lives) {
    for (const auto& [name, longest] : {std::pair("hours_without_food", life.longest_without_food),
                                        {"hours_without_drink", life.longest_without_drink}}) {
      state.counters[name] = std::max<double>(state.counters[name], in_hours(longest));
    }
  }
}

/// What the allocator gives for a deep copy of each, on average. The network is shared, and apart.
double bytes_of_an_agent(const Community& community) {
  const double before = bytes_allocated();
  std::vector<Agent> copies;
  copies.reserve(community.agents.size());
  for (const CopyOnWrite<Agent>& agent : community.agents) copies.push_back(*agent);
  return (bytes_allocated() - before) / static_cast<double>(copies.size());
}

void grow_old(benchmark::State& state) {
  Session session = town_for(state);
  std::map<Symbol, Life> lives;
  for ([[maybe_unused]] auto iteration : state) {
    for (const int days : {1, 7, 30, 60}) {
      live(session, Time(days * day) - session.community().now, lives);
      state.counters["bytes_on_day_" + std::to_string(days)] =
          bytes_of_an_agent(session.community());
    }
  }
  const Network& network = session.community().agents[0]->stand_in.value().profile->network;
  state.counters["network_bytes"] = static_cast<double>(network.size() * sizeof(float));
}

/// How often in a week one role does the action, with the high answer and with the low one.
void answer_otherwise(benchmark::State& state, const std::array<std::string, 4>& words) {
  const auto& [question, high, low, action] = words;
  const auto seeds = static_cast<std::uint64_t>(state.range(0));
  for ([[maybe_unused]] auto iteration : state) {
    for (const std::string& choice : {high, low}) {
      state.counters[(action + "_if_").append(choice)] =
          lives_with(question, choice, seeds, 7 * day).acts[action] / static_cast<double>(seeds);
    }
  }
}

using Words = std::array<std::string, 4>;

BENCHMARK(train_a_stand_in)->Iterations(8)->Unit(benchmark::kMillisecond);
BENCHMARK(train_a_stand_in)->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(live_a_day)->Arg(8)->Arg(1000)->Apply(only_once);
BENCHMARK(survive_a_week)->Arg(8)->Arg(1000)->Apply(only_once);
BENCHMARK(grow_old)->Arg(8)->Arg(200)->Apply(only_once);
BENCHMARK_CAPTURE(answer_otherwise, pleasure, Words{"rain", "cosy", "typical", "rebuff"})
    ->Arg(1)
    ->Arg(100)
    ->Apply(only_once);
BENCHMARK_CAPTURE(answer_otherwise, arousal, Words{"queue", "fidget", "drift", "flirt"})
    ->Arg(1)
    ->Arg(100)
    ->Apply(only_once);
BENCHMARK_CAPTURE(answer_otherwise, dominance, Words{"order", "send_back", "eat_it", "ask_out"})
    ->Arg(1)
    ->Arg(100)
    ->Apply(only_once);
BENCHMARK_CAPTURE(answer_otherwise, openness, Words{"trip", "unknown", "usual", "introduce"})
    ->Arg(1)
    ->Arg(100)
    ->Apply(only_once);

}  // namespace
}  // namespace troupe::test
