#include <catch2/catch.hpp>

#include "memory/records/snapshot.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

/// The pot has to boil. Left alone, Ann only ever hums.
std::string stove(const std::string& effectors) {
  return R"yaml(
cast: {Ann: , Bo: }
facts: {heat: number, hungry: boolean, wood: boolean}
actions:
  hum:
  stoke: {effects: heat += 1}
  douse: {effects: heat -= 1}
  chop: {effects: wood}
  burn: {when: wood, effects: heat += 1}
events: {flare: {effects: heat += 1}, draught: {effects: heat -= 1}}
goals:
  cook: {when: "false", succeeds: heat >= 3, importance: 9, by: stoke}
motives:
  idling: {when: self == Ann, do: hum, urge: 0.3}
  duty: {when: self == Ann, do: stoke, urge: if hungry then 0.8 else 0.1}
drama:
  pot:
    states:
      cold: {patience: 0, next: {to: boiling, when: heat >= 3}}
      boiling: {ending: true}
    effectors:
)yaml" + effectors;
}

Names used(const Stage& stage) {
  Names names;
  for (const auto& use : stage.all<event::Intervention>())
    names.push_back(stage.text(use.effector));
  return names;
}

TEST_CASE("each sort of effector gets a stalled story moving, and is recorded") {
  const auto [effector, act] = GENERATE(table<std::string, std::string>({
      {"second_choice: true", "Ann stoke"},
      {"who: Bo, add_goal: cook", "Bo stoke"},
      {"who: Bo, add_plan: cook, steps: [stoke, stoke, stoke]", "Bo stoke"},
      {"who: Ann, set: hungry", "Ann stoke"},
      {"set: heat += 1", "Ann hum"},
      {"stage: flare", "Ann hum"},
  }));
  CAPTURE(effector);
  Stage stage(stove("      nudge: {" + effector + "}"));
  CHECK(stage.step() == act);
  CHECK(stage.fact("heat").number() == 1);
  REQUIRE(used(stage) == Names{"nudge"});
  CHECK(stage.all<event::Intervention>()[0].averted.finding == Verdict::Finding::stalling);
  CHECK(restore_snapshot(stage.community().scenario, take_snapshot(stage.community())) ==
        stage.community());

  Stage without(stove("      nudge: {" + effector + "}"),
                {{"execution_manager.effectors", "false"}});
  CHECK(without.step() == "Ann hum");
  CHECK(without.fact("heat").number() == 0);
}

TEST_CASE("a fact that is set in one mind stays there") {
  Stage stage(stove("      nudge: {who: Ann, set: hungry}"));
  stage.step();
  CHECK(stage.belief("Ann", "hungry") != nullptr);
  CHECK(stage.belief("Bo", "hungry") == nullptr);
  CHECK(stage.fact("hungry") == Value(false));
}

TEST_CASE("a harmful goal or plan can be taken away") {
  const std::string effector = GENERATE("drop_goal", "drop_plan");
  Stage stage(R"yaml(
cast: {Ann: }
facts: {gone: boolean, alone: boolean}
actions: {hum: , leave: {effects: [gone, alone]}, hide: {effects: alone, success: 0.8}}
goals: {escape: {succeeds: alone, importance: 9}}
motives: {idling: {do: hum, urge: 0.1}}
drama:
  visit:
    states: {tea: {next: {to: over, when: gone}}, over: {undesirable: true}}
    effectors: {stay: {who: Ann, )yaml" +
              effector + ": escape}}");
  CHECK(stage.step() == (effector == "drop_goal" ? "Ann hum" : "Ann hide"));
  CHECK(used(stage) == Names{"stay"});
}

TEST_CASE("the gentlest effector that works is used, and no other leaves a trace") {
  Stage stage(stove(R"yaml(
      act of god: {stage: flare}
      a pang: {who: Ann, set: hungry}
      useless: {who: Bo, set: wood, force: 0}
      harmful: {stage: draught, force: 0}
)yaml"));
  CHECK(stage.step() == "Ann stoke");
  CHECK(used(stage) == Names{"a pang"});
  CHECK(stage.belief("Bo", "wood") == nullptr);
  CHECK(stage.all<event::Report>().empty());
}

TEST_CASE("no effector is used while some bid will do") {
  Stage stage(stove("      act of god: {stage: flare}"));
  stage.set("hungry", {}, Value(true));
  stage.steps(4);
  CHECK(stage.arc_state() == "boiling");
  CHECK(used(stage).empty());
}

TEST_CASE("an effector keeps to its states, its condition, its rest and its number of uses") {
  const auto [limits, heats] = GENERATE(table<std::string, std::vector<double>>({
      {"times: 1", {1, 1, 1, 1}},
      {"times: 2", {1, 2, 2, 2}},
      {"times: 9, rest: 3", {1, 1, 1, 2}},
      {"when: turn >= 2", {0, 0, 1, 1}},
      {"in: boiling", {0, 0, 0, 0}},
  }));
  CAPTURE(limits);
  Stage stage(stove("      act of god: {stage: flare, " + limits + "}"));
  for (const double heat : heats) {
    stage.step();
    CHECK(stage.fact("heat").number() == heat);
  }
}

TEST_CASE("an effector never undoes what a player has done, or reaches into her mind") {
  Stage stage(stove("      act of god: {stage: flare}\n      a whim: {who: Bo, add_goal: cook}"));
  stage.join("Bo");
  stage.play("Bo", "douse");
  stage.steps(3);
  CHECK(stage.fact("heat").number() == -1);
  CHECK(used(stage).empty());
}

TEST_CASE("the drama finds a way on by other means after a player has upset it") {
  Stage stage(
      stove("      act of god: {stage: flare, force: 0}\n      a pang: {who: Ann, set: hungry}"));
  stage.join("Bo");
  stage.play("Bo", "douse");
  CHECK(stage.steps(4) == Names(4, "Ann stoke"));
  CHECK(used(stage) == Names{"a pang"});
  CHECK(stage.arc_state() == "boiling");
}

TEST_CASE("an effector cannot break a never rule") {
  Stage stage(stove("      act of god: {stage: flare}\n    never: {warmth: heat > 0}"));
  CHECK(stage.step() == "Ann hum");
  CHECK(used(stage).empty());
}

TEST_CASE("an effector goes against neither the sum of a player's changes nor her latest") {
  Stage stage(stove("      act of god: {stage: flare, in: cold, when: turn >= 3}"));
  stage.join("Bo");
  for (const char* act : {"stoke", "stoke", "douse"}) stage.play("Bo", act);
  stage.steps(2);
  CHECK(stage.fact("heat").number() == 1);
  CHECK(restore_snapshot(stage.community().scenario, take_snapshot(stage.community())) ==
        stage.community());
}

/// The arc wants the door shut, and Ann would leave it be.
std::string porch(const std::string& effector) {
  return R"yaml(
cast: {Ann: , Bo: }
facts: {open: boolean, up: boolean, cold: boolean}
actions:
  hum:
  unlatch: {effects: open}
  rise: {effects: up}
  shut: {when: up and open, effects: not open}
  slam: {when: open and cold, effects: not open}
goals: {snug: {when: "false", succeeds: not open, importance: 9, by: [rise, shut]}}
motives:
  idling: {when: self == Ann, do: hum, urge: 0.3}
  chill: {when: self == Ann, do: slam, urge: 0.9}
drama:
  night:
    states:
      evening: {next: {to: restless, after: 1}}
      restless: {patience: 0, next: {to: asleep, when: up or not open}}
      asleep: {ending: true}
    effectors:
      nudge: {in: restless, who: Ann, )yaml" +
         effector + "}";
}

TEST_CASE("an effector puts nobody up to reversing what a player has decided") {
  const std::string effector =
      GENERATE("set: cold", "add_goal: snug", "add_plan: snug, steps: [rise, shut]");
  const bool by_a_player = GENERATE(false, true);
  CAPTURE(effector, by_a_player);
  Stage stage(porch(effector));
  stage.join("Bo");
  if (!by_a_player) stage.set("open", {}, Value(true));
  stage.play("Bo", by_a_player ? "unlatch" : "hum");
  stage.step();
  CHECK(used(stage).empty() == by_a_player);
}

TEST_CASE("an effector cannot make a character forget what a player has told her") {
  const bool by_a_player = GENERATE(false, true);
  Stage stage(R"yaml(
cast: {Ann: , Bo: {believes: haunted}}
facts: {haunted: boolean, asleep: boolean}
actions: {hum: , whisper: {tells: haunted}, sleep: {effects: asleep}}
motives:
  idling: {when: self == Ann, do: hum, urge: 0.3}
  ease: {when: self == Ann and not haunted, do: sleep, urge: 0.9}
drama:
  night:
    states: {restless: {patience: 0, next: {to: over, when: asleep}}, over: {ending: true}}
    effectors: {second thoughts: {who: Ann, set: not haunted}}
)yaml");
  stage.join("Bo");
  if (by_a_player) {
    stage.play("Bo", "whisper");
  } else {
    stage.report("Bo", "whisper");
  }
  CHECK(stage.step() == (by_a_player ? "Ann hum" : "Ann sleep"));
}

TEST_CASE("each round of an effector's loop costs a rehearsal, even if it changes nothing") {
  const auto [budget, heat] = GENERATE(table<std::string, double>({{"8", 0}, {"12", 1}}));
  Stage stage(stove(R"yaml(
      in vain: {for: a in cast for b in cast for c in cast, who: Ann, set: not hungry}
      act of god: {stage: flare}
)yaml"),
              {{"execution_manager.budget", budget}});
  stage.step();
  CHECK(stage.fact("heat").number() == heat);
}

}  // namespace
}  // namespace troupe::test
