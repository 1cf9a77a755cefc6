#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

const std::string climb = R"(
cast: {Ann: }
facts: {top: , bruised: , seen: }
actions:
  climb: {takes: 10s, success: 0.7, effects: [top, seen with chance 0.5], on_failure: bruised}
motives: {try: {when: turn == 0, do: climb, urge: 1}}
reactions:
  up: {on: climb, appraise: {desirability: 5}}
  down: {on: climb, outcome: failure, appraise: {desirability: -5}}
results: {climb: {success: Up., failure: Down.}}
)";

TEST_CASE("with no report, the scenario's probabilities decide") {
  const auto scenario = compiled(load_text(climb));
  int tops = 0;
  int seen = 0;
  for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
    Stage stage(scenario, seed);
    stage.play_out();
    REQUIRE(stage.fact("top").truth() != stage.fact("bruised").truth());
    tops += stage.fact("top").truth() ? 1 : 0;
    seen += stage.fact("seen").truth() ? 1 : 0;
  }
  CHECK(tops == Approx(700).margin(45));
  CHECK(seen == Approx(350).margin(45));
}

TEST_CASE("the game's report of an outcome comes before luck, and counts once") {
  const bool failed = GENERATE(false, true);
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    Stage stage(climb, {}, seed);
    stage.step();
    stage.take(input::Finish{stage.name("Ann"), failed});
    CHECK(stage.fact("top").truth() != failed);
    CHECK(stage.intensity("Ann", failed ? EmotionType::distress : EmotionType::joy) == 5);
    CHECK(stage.agent("Ann").memory.recent.back().failed == failed);
    CHECK(stage.session.submit(input::Finish{stage.name("Ann")})->reason ==
          Refusal::Reason::nothing_undertaken);
    stage.play_out();
    REQUIRE(stage.all<event::Resolution>().size() == 1);
    CHECK(stage.all<event::Resolution>()[0].result.text == (failed ? "Down." : "Up."));
  }
}

const std::string village = R"(
places: [inn, road]
cast: {Ann: , Bo: , Cy: {at: road}}
extras: {Wolf: }
relations: {trusts: }
facts: {sheep: {type: number, default: 9}, bitten(who): }
actions:
  hail: {with: {to: cast}, when: false, obliges: nod}
  nod: {with: {to: cast}, only_in_reply: true}
events: {raid: {effects: [sheep -= 1, bitten(x) for x in present]}}
motives: {answer: {answering: hail, do: nod(actor)}}
drama: {flock: {never: {loss: sheep < 9}, states: {whole: {next: {to: lost, when: sheep == 0}}, lost: }}}
)";

TEST_CASE("a reported event is seen by its witnesses, wherever they are, and by nobody else") {
  Stage stage(village);
  stage.take(input::Report{stage.act("Wolf", "raid"),
                           false,
                           stage.name("inn"),
                           {{stage.name("Ann"), stage.name("Cy")}}});
  CHECK(stage.fact("sheep").number() == 8);
  CHECK(stage.fact("sheep", {}, "Cy").number() == 8);
  CHECK(stage.fact("sheep", {}, "Bo").number() == 9);
  CHECK(stage.text(stage.agent("Cy").place) == "road");
  CHECK(stage.community().places[0].present.size() == 2);
  CHECK(stage.fact("bitten", {"Bo"}).truth());
  CHECK_FALSE(stage.fact("bitten", {"Cy"}).truth());
  CHECK(stage.community().turn == 0);
}

TEST_CASE("a reported move calls for its reply") {
  Stage stage(village);
  stage.report("Ann", "hail", {"Bo"});
  CHECK(stage.play_out() == Names{"Bo nod Ann"});
}

TEST_CASE("facts that the game sets move arcs, and a relation stays private") {
  Stage stage(village);
  stage.set("sheep", {}, Value(0.0));
  CHECK(stage.arc_state() == "lost");
  stage.set("trusts", {"Ann", "Bo"}, Value(2.0));
  CHECK(stage.fact("trusts", {"Ann", "Bo"}).number() == 2);
  CHECK(stage.fact("trusts", {"Ann", "Bo"}, "Bo").number() == 0);
}

}  // namespace
}  // namespace troupe::test
