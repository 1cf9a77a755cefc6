// The targets for size and age: a turn in a large town, and in an old one.
#include "targets.h"
#include "tests/support/recorded_story.h"
#include "tests/support/saved.h"

namespace troupe::test {
namespace {

Loaded endless_town(std::int64_t population) {
  return load_scenario(shipped_story("town").value(),
                       {{"population", std::to_string(population)}, {"days", "1000000"}});
}

/// A town whose long-term memories are in RAM, as in a batch.
class LivingTown {
 public:
  explicit LivingTown(const std::shared_ptr<const Scenario>& scenario)
      : session_(found_community(scenario, 1)), last_acts_(scenario->cast.size()) {
    session_.submit(input::Begin{});
  }

  void live_a_minute(Laps& laps) {
    const Community& community = session_.community();
    for (int second = 0; second < 60; ++second) {
      laps.add([&] {
        const std::uint64_t before = community.turn;
        session_.pass_time(std::chrono::seconds(1), community.agents.size() * 100);
        for (const Event& event : session_.take_log().events) note(event);
        return community.turn - before;
      });
    }
    for (const Time last : last_acts_)
      longest_pause = std::max(longest_pause, community.now - last);
  }

  Duration longest_pause{};  ///< That anybody has gone without a turn.
  double long_pauses = 0;    ///< Those of over a minute.

 private:
  void note(const Event& event) {
    const auto* turn = std::get_if<event::Turn>(&event.body);
    if (turn == nullptr) return;
    Time& last = last_acts_[session_.community().role_index(turn->granted_bid().act.actor)];
    const Duration pause = event.time - std::exchange(last, event.time);
    longest_pause = std::max(longest_pause, pause);
    if (pause > std::chrono::minutes(1)) ++long_pauses;
  }

  Session session_;
  std::vector<Time> last_acts_;
};

/// The argument is the population. It lives one of the story's days, which is 16 minutes, while a
/// town of 100 lives the same day.
void target_size(benchmark::State& state) {
  report(state, [&] {
    constexpr int minutes = 16;
    LivingTown small(compiled(endless_town(100)));
    const double bytes_before = bytes_allocated();
    std::optional<LivingTown> large;
    const double loading =
        seconds_for([&] { large.emplace(compiled(endless_town(state.range(0)))); });
    Laps in_small;
    Laps in_large;
    for (int minute = 0; minute < minutes; ++minute) {
      small.live_a_minute(in_small);
      large->live_a_minute(in_large);
    }
    const double kilobytes =
        (bytes_allocated() - bytes_before) / 1000 / static_cast<double>(state.range(0));
    const double speed = minutes * 60 / in_large.seconds;
    const double ratio = in_large.cost() / in_small.cost();
    return fmt::format(
        "{:.0f} us a turn, {:.2f} times that among 100 ({:.0f} us) {}; {:.0f} kB an agent {}; "
        "{:.1f} times real time {}, {:.1f} turns an agent a minute, {:.0f} of {:.0f} pauses over a "
        "minute, the longest {:.0f} s {}; "
        "loads in {:.1f} s",
        in_large.cost() * microseconds, ratio, in_small.cost() * microseconds,
        against("1.5", ratio <= 1.5), kilobytes, against("50", kilobytes < 50), speed,
        against("60", speed >= 60), in_large.turns / minutes / static_cast<double>(state.range(0)),
        large->long_pauses, in_large.turns, in_seconds(large->longest_pause),
        against("60", large->longest_pause <= std::chrono::minutes(1)), loading);
  });
}

/// Of a deep copy, on average over the cast.
double seconds_to_copy(const Community& community) {
  constexpr std::size_t copies = 100'000;
  return seconds_for([&] {
           for (std::size_t index = 0; index < copies; ++index) {
             Agent copy = *community.agents[index % community.agents.size()];
             benchmark::DoNotOptimize(copy);
           }
         }) /
         copies;
}

/// The argument is the old town's age in turns. It has ten people, and every memory in SQLite.
void target_age(benchmark::State& state) {
  report(state, [&] {
    constexpr int turns_to_a_commit = 500;
    constexpr int measured_turns = 1000;
    const Loaded town = endless_town(10);
    Saved old(town, 1);
    for (std::int64_t turn = 0; turn < state.range(0); turn += turns_to_a_commit)
      old.play(turns_to_a_commit);
    Saved young(town, 1);
    young.play(1000);
    const std::array towns{&young, &old};
    std::array<Laps, towns.size()> laps;
    std::array<double, towns.size()> copying{};
    for (int turn = 0; turn < measured_turns; ++turn) {
      for (std::size_t age = 0; age < towns.size(); ++age) {
        const Community& community = towns[age]->session.value().community();
        laps[age].add([&, before = community.turn] {
          towns[age]->play(1);
          return community.turn - before;
        });
        if (turn % (measured_turns / 10) == 0) copying[age] += seconds_to_copy(community) / 10;
      }
    }
    const double ratio = laps[1].cost() / laps[0].cost();
    const RecordedStory evening(party(), 1);
    return fmt::format(
        "{:.0f} us a turn with its commit, {:.2f} times that after 1,000 ({:.0f} us) {}; a copy of "
        "an agent "
        "takes {:.2f} us {}, after 1,000 {:.2f} us, and after a party {:.2f} us",
        laps[1].cost() * microseconds, ratio, laps[0].cost() * microseconds,
        against("1.2", ratio <= 1.2), copying[1] * microseconds,
        against("2", copying[1] * microseconds < 2), copying[0] * microseconds,
        seconds_to_copy(evening.end()) * microseconds);
  });
}

BENCHMARK(target_size)->Arg(20)->Arg(10'000)->Apply(only_once);
BENCHMARK(target_age)->Arg(500)->Arg(1'000'000)->Apply(only_once);

}  // namespace
}  // namespace troupe::test
