// Looking ahead, beats and tension.
#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using Finding = Verdict::Finding;

/// Ann would rather light the fuse, which Bo then lets burn. It goes off in the third turn.
const std::string fuse = R"yaml(
cast: {Ann: , Bo: , Cy: }
settings: {auction.frustration: 0}
facts: {burnt: number}
actions:
  light: {when: burnt == 0, effects: burnt = 1, obliges: watch}
  watch: {when: burnt > 0, effects: burnt += 1}
  chat: {when: burnt == 0}
motives:
  mischief: {when: self == Ann, do: light, urge: 0.9}
  awe: {when: self == Bo, do: watch, urge: 0.9}
  small talk: {when: self == Cy, do: chat, urge: 0.1}
drama:
  evening:
    states:
      calm: {next: {to: blown_up, when: burnt >= 3}}
      blown_up: {undesirable: true}
)yaml";

Overrides seeing(int depth, int budget = 100) {
  return {{"execution_manager.depth", std::to_string(depth)},
          {"execution_manager.budget", std::to_string(budget)}};
}

TEST_CASE("the manager avoids harm only as far ahead as it looks") {
  CHECK(Stage(fuse).step() == "Ann light");
  CHECK(Stage(fuse, seeing(2)).step() == "Ann light");
  Stage stage(fuse, seeing(3));
  CHECK(stage.step() == "Cy chat");
  const Verdict verdict = stage.last_turn().bids[0].verdict;
  CHECK(verdict.finding == Finding::undesirable_state);
  CHECK(verdict.turns_ahead == 2);
  CHECK(stage.fact("burnt").number() == 0);
}

TEST_CASE("the budget bounds the rehearsals, and a span that it cannot cover is not used") {
  for (const int budget : {1, 2, 3, 8, 40}) {
    CAPTURE(budget);
    Stage stage(fuse, seeing(1000, budget));
    const std::string played = stage.step();
    CHECK(stage.last_turn().rehearsals <= static_cast<std::uint32_t>(budget) + 2);
    if (budget < 3) CHECK(played == "Ann light");
    if (budget >= 8) CHECK(played == "Cy chat");
  }
}

TEST_CASE("foresight ends where a player is to move") {
  Stage stage(fuse, seeing(5));
  stage.join("Bo");
  CHECK(stage.step() == "Ann light");
  CHECK(stage.last_turn().bids[0].verdict.finding == Finding::acceptable);
}

TEST_CASE("neither a player's move nor the answer to it is passed over for the arc") {
  Stage stage(R"yaml(
cast: {Ann: , Bo: , Cy: }
facts: {heat: number}
actions: {prod: {with: {to: cast}, obliges: snap}, snap: {only_in_reply: true, effects: heat += 1}, hum: }
motives: {retort: {answering: prod, do: snap}, idling: {when: self == Cy, do: hum, urge: 0.1}}
drama: {day: {states: {cool: {next: {to: spoilt, when: heat > 0}}, spoilt: {undesirable: true}}}}
)yaml",
              seeing(3));
  stage.join("Ann");
  stage.play("Ann", "prod", {"Bo"});
  CHECK(stage.step() == "Bo snap");
  CHECK(stage.arc_state() == "spoilt");
}

std::string wedding(const std::string& beat) {
  return R"yaml(
cast: {Ann: , Bo: }
settings: {auction.frustration: 0}
facts: {toasted: boolean}
actions: {chat: , toast: {when: not toasted, effects: toasted}}
motives: {talk: {when: self == Ann, do: chat, urge: 0.9}, duty: {when: self == Bo, do: toast, urge: 0.1}}
ends: turn == 6
drama:
  day:
    states:
      dinner: {next: {to: dance, after: 5}}
      dance: {ending: true}
    beats:
      speech: {happens: toasted, )yaml" +
         beat + "}";
}

TEST_CASE("a beat is brought about at the last moment, or from when it is pressing") {
  const auto [beat, turn] = GENERATE(table<std::string, std::ptrdiff_t>(
      {{"by: turn >= 3", 3}, {"before: dance", 5}, {"by: turn >= 5, from: turn >= 1", 2}}));
  Stage stage(wedding(beat));
  const Names acts = stage.play_out();
  CHECK(std::ranges::find(acts, "Bo toast") - acts.begin() + 1 == turn);
  CHECK_FALSE(stage.all<event::MilestoneStep>().at(0).missed);
  CHECK(arcs_completed(stage.community()));
}

TEST_CASE("a missed beat is recorded, and leaves the arc incomplete") {
  Stage stage(wedding("by: turn >= 3"), {{"execution_manager.enabled", "false"}});
  stage.play_out();
  CHECK(stage.all<event::MilestoneStep>().at(0).missed);
  CHECK(stage.arc_state() == "dance");
  CHECK_FALSE(arcs_completed(stage.community()));
}

const std::string slaps = R"yaml(
cast: {Ann: , Bo: }
facts: {slaps: number}
actions: {slap: {with: {to: cast}, effects: slaps += 1}}
motives: {spite: {when: self == Ann, do: slap(Bo), urge: 1}}
reactions: {stung: {on: slap, when: self == to, appraise: {desirability: -6}}}
)yaml";

TEST_CASE("tension is the worst that anybody feels, unless an arc or its state says what it is") {
  Stage plain(slaps);
  plain.step();
  CHECK(plain.last_turn().tension == Approx(0.6));

  Stage authored(slaps + R"yaml(
drama: {row: {tension: slaps / 1.6, states: {early: {next: {to: late, when: slaps == 3}}, late: {tension: 0.1}}}}
)yaml");
  authored.steps(3);
  std::vector<double> curve;
  for (const event::Turn& turn : authored.all<event::Turn>()) curve.push_back(turn.tension);
  CHECK(curve == std::vector{1 / 1.6, 1.0, 0.1});
}

TEST_CASE("a beat is missed when the last episode ends without it") {
  Stage stage(R"yaml(
cast: {Ann: }
places: [hall]
facts: {toasted: boolean}
actions: {chat: }
motives: {talk: {do: chat, urge: 0.9}}
episodes: {dinner: {place: hall, cast: [Ann], ends: turn == 2}}
drama: {day: {states: {dinner: {ending: true}}, beats: {speech: {happens: toasted}}}}
)yaml");
  stage.play_out();
  REQUIRE(stage.community().ended);
  REQUIRE(stage.all<event::MilestoneStep>().size() == 1);
  CHECK(stage.all<event::MilestoneStep>()[0].missed);
}

}  // namespace
}  // namespace troupe::test
