#include "agents/community/execution_manager.h"

#include <catch2/catch.hpp>

#include "agents/community/auction.h"
#include "agents/community/player.h"
#include "memory/records/snapshot.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using Finding = Verdict::Finding;

/// Ann bids highest and Cy lowest, each to change the heat by her own amount.
std::string kitchen(int ann, int bo, int cy, const std::string& arc) {
  return "cast:\n  Ann: {eagerness: 0.9, push: " + std::to_string(ann) +
         "}\n  Bo: {eagerness: 0.6, push: " + std::to_string(bo) +
         "}\n  Cy: {eagerness: 0.3, push: " + std::to_string(cy) + "}" + R"(
settings: {auction.frustration: 0}
traits: {eagerness: , push: }
facts: {heat: number}
actions:
  stir: {effects: heat += push(actor)}
  stew: {effects: heat += 100, takes: 1m}
motives: {cook: {do: stir, urge: eagerness(self)}}
drama:
  pot:
    measures: {level: heat}
)" + arc;
}

const std::string toward_boiling = R"(
    states:
      cold: {next: {to: boiling, when: heat >= 10}}
      boiling: {ending: true}
)";

std::vector<Finding> findings(const Stage& stage) {
  std::vector<Finding> all;
  for (const Bid& bid : stage.last_turn().bids) all.push_back(bid.verdict.finding);
  return all;
}

TEST_CASE("the turn passes to the next bidder, and not to the best one") {
  Stage stage(kitchen(-2, 0, 5, toward_boiling));
  CHECK(stage.step() == "Bo stir");
  CHECK(findings(stage) ==
        std::vector{Finding::setback, Finding::acceptable, Finding::not_rehearsed});
  CHECK(stage.last_turn().bids[0].verdict.harm == 2);
  CHECK(stage.agent("Ann").last_auction.losses == 1);
}

TEST_CASE("when every bid is undesirable, the least undesirable is played") {
  CHECK(Stage(kitchen(-3, -1, -2, toward_boiling)).step() == "Bo stir");
  CHECK(Stage(kitchen(-1, -1, -1, toward_boiling)).step() == "Ann stir");
}

TEST_CASE("harm within the tolerance is let pass") {
  CHECK(Stage(kitchen(-2, 0, 5, toward_boiling), {{"execution_manager.tolerance", "2"}}).step() ==
        "Ann stir");
}

TEST_CASE("with the manager off the highest bid wins, and the arc is still followed") {
  const Overrides off{{"execution_manager.enabled", "false"}};
  CHECK(Stage(kitchen(-2, 0, 5, toward_boiling), off).step() == "Ann stir");
  Stage stage(kitchen(10, 0, 0, toward_boiling), off);
  stage.step();
  CHECK(findings(stage)[0] == Finding::not_rehearsed);
  CHECK(arcs_completed(stage.community()));
}

TEST_CASE("an undesirable state is worse than a setback, and has a way back") {
  const std::string arc = R"(
    states:
      cold: {next: [{to: burnt, when: heat > 20}, {to: boiling, when: heat >= 10}]}
      burnt: {undesirable: true, next: {to: cold, after: 1}}
      boiling: {ending: true}
)";
  Stage avoided(kitchen(30, -5, -6, arc));
  CHECK(avoided.step() == "Bo stir");
  CHECK(findings(avoided)[0] == Finding::undesirable_state);

  Stage forced(kitchen(30, 30, 30, arc));
  forced.step();
  CHECK(forced.arc_state() == "burnt");
  forced.step();
  CHECK(forced.arc_state() == "cold");
}

TEST_CASE("stalling counts once a state's patience has run out") {
  Stage stage(kitchen(
      0, 0, 1, "    states: {cold: {patience: 2, next: {to: hot, when: heat >= 10}}, hot: }"));
  CHECK(stage.steps(3) == Names{"Ann stir", "Ann stir", "Cy stir"});
  CHECK(findings(stage) == std::vector{Finding::stalling, Finding::stalling, Finding::acceptable});
}

TEST_CASE("a transition waits its least turns, and change is measured from the state's entry") {
  Stage stage(kitchen(2, 0, 0, R"(
    states:
      cold: {next: {to: warm, after: 3, when: change(level) >= 1}}
      warm: {next: {to: hot, when: change(level) >= 4 and level == 10}}
      hot: {ending: true, narrate: "It boils at {heat}."}
)"));
  Names states;
  for (int turn = 0; turn < 5; ++turn) {
    stage.step();
    states.push_back(stage.arc_state());
  }
  CHECK(states == Names{"cold", "cold", "warm", "warm", "hot"});
  CHECK(stage.all<event::Narration>().back().line.text == "It boils at ten.");
}

TEST_CASE("not even the fallback breaks a never rule") {
  const std::string arc = "    never: {too hot: heat > 5}" + toward_boiling;
  Stage stage(kitchen(6, -9, 7, arc));
  CHECK(stage.step() == "Bo stir");
  CHECK(stage.text(stage.last_turn().bids[0].verdict.rule) == "too hot");

  Stage stuck(kitchen(6, 7, 8, arc));
  CHECK(stuck.step() == "quiet");
  CHECK(stuck.all<event::Impasse>().size() == 1);
  CHECK(stuck.fact("heat").number() == 0);
}

TEST_CASE("when every bid is forbidden, the minds offer something else or a player is awaited") {
  const std::string story = R"(
facts: {broken: }
cast: {Ann: , Bo: }
actions: {smash: {effects: broken}, sigh: }
motives:
  rage: {when: self == Ann, do: smash, urge: 0.9}
  gloom: {when: self == Ann and turn == 0, do: sigh, urge: 0.1}
drama: {house: {never: {damage: broken}, states: {whole: }}}
)";
  Stage stage(story);
  stage.join("Bo");
  CHECK(stage.steps(2) == Names{"Ann sigh", "waiting"});
  CHECK(stage.all<event::Impasse>().size() == 2);
}

TEST_CASE("a never rule holds against overlapping acts, other places and a change of state") {
  const auto [rule, motive] = GENERATE(table<std::string, std::string>({
      {"cakes < 0", "{when: here == hall and turn < 2, do: eat, urge: 1}"},
      {"cakes < 0", "{when: self == Cy, do: gobble, urge: 1}"},
      {"change(left) <= -2", "{when: self == Ann, do: gobble, urge: 1}"},
      {"Ann in present and Cy in present", "{when: self == Cy, do: visit, urge: 1}"},
  }));
  Stage stage(R"(
places: [hall, shed]
cast: {Ann: , Bo: , Cy: {at: shed}}
facts: {cakes: {type: number, default: 1}}
actions:
  eat: {takes: 1m, effects: cakes -= 1}
  gobble: {effects: cakes -= 2}
  visit: {goes_to: hall, effects: cakes -= 2}
drama:
  tea:
    cast: Ann
    measures: {left: cakes}
    states: {full: {next: {to: bare, when: cakes < 0}}, bare: }
    never: {rule: )" +
              rule + "}\nmotives: {greed: " + motive + "}");
  CAPTURE(rule, motive);
  CHECK(stage.steps(3).back() == "quiet");
  CHECK(stage.fact("cakes").number() >= 0);
  const auto resolutions = stage.all<event::Resolution>();
  CHECK((resolutions.empty() ? !stage.all<event::Impasse>().empty() : resolutions.at(1).failed));
}

TEST_CASE("a player may harm the arc, but may not break a never rule") {
  Stage stage(kitchen(1, -4, 9, "    never: {too hot: heat > 3}" + toward_boiling));
  stage.join("Bo");
  stage.join("Cy");
  stage.play("Bo", "stir");
  CHECK(findings(stage)[0] == Finding::setback);
  for (const char* action : {"stir", "stew"}) {
    const auto refusal = stage.session.submit(input::Request{stage.act("Cy", action)});
    CHECK(refusal.value().reason == Refusal::Reason::forbidden);
  }
  CHECK(open_moves(stage.community(), stage.name("Cy")).empty());
}

TEST_CASE("a rehearsal leaves the community untouched, and the real turn equals it") {
  const auto scenario = party({{"execution_manager.effectors", "false"}});
  int overridden = 0;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Stage stage(scenario, seed);
    while (!stage.community().ended) {
      Community community = stage.community();
      advance(community, input::Wait{community.wake_ups.begin()->time});
      const std::string before = state_hash(community);
      const Scene scene(community, 0);
      const std::vector<Bid> bids = collect_bids(scene);
      std::vector<Rehearsal> rehearsals;
      rehearsals.reserve(bids.size());
      for (const Bid& bid : bids) rehearsals.push_back(rehearse(scene, bids, bid.act));
      REQUIRE(state_hash(community) == before);

      Community real = community;
      const Outcome outcome = advance(real, input::Wake{});
      const auto is_turn = [](const Event& event) {
        return std::holds_alternative<event::Turn>(event.body);
      };
      const auto& turn = std::get<event::Turn>(std::ranges::find_if(outcome.events, is_turn)->body);
      const auto& [rehearsed, consequences] = rehearsals.at(turn.granted).performance;
      REQUIRE(turn.bids[turn.granted].verdict == rehearsals[turn.granted].judgement.verdict);
      REQUIRE(real.agents == rehearsed.agents);
      REQUIRE(real.places[0].conversation == rehearsed.conversation);
      REQUIRE(real.arcs[0] == rehearsed.arcs[0].progress);
      REQUIRE(turn.facts == consequences.beat.facts);
      REQUIRE(outcome.episodes == consequences.beat.stir.episodes);
      if (turn.granted > 0) ++overridden;
      stage.step();
    }
  }
  CHECK(overridden > 0);
}

}  // namespace
}  // namespace troupe::test
