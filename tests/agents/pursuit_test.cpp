#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

const std::string tea = R"(
cast: {Ann: , Bo: }
facts: {filled: , boiled: , cup: , tea: , shop_shut: }
actions:
  fill: {effects: filled}
  boil: {when: filled, effects: boiled}
  fetch_cup: {when: boiled and not shop_shut, effects: cup}
  pour: {when: boiled and cup, effects: tea}
goals:
  drink: {who: Ann, succeeds: tea, importance: 5}
)";

TEST_CASE("a plan is kept between turns, and its steps go as they are done") {
  Stage stage(tea);
  CHECK(stage.step() == "Ann fill");
  CHECK(stage.plan("Ann") == Names{"Ann boil", "Ann fetch_cup", "Ann pour"});
  CHECK(stage.thoughts("Ann") == Names{"adopted", "planned"});
  CHECK(stage.agent("Bo").agenda == Agenda{});
}

TEST_CASE("steps that somebody else has made needless are dropped") {
  Stage stage(tea);
  stage.report("Bo", "boil");
  CHECK(stage.plan("Ann") == Names{"Ann fetch_cup", "Ann pour"});
  CHECK(stage.thoughts("Ann") == Names{"adopted", "planned"});
}

TEST_CASE("what the world undoes is repaired, once she knows of it") {
  Stage stage(tea);
  stage.steps(3);
  stage.take(input::SetFacts{{{stage.key("boiled"), {}, Value(false)}}, {{stage.name("Bo")}}});
  CHECK(stage.plan("Ann") == Names{"Ann pour"});
  stage.set("boiled", {}, Value(false));
  CHECK(stage.thoughts("Ann").back() == "repaired");
  CHECK(stage.play_out() == Names{"Ann boil", "Ann pour"});
}

TEST_CASE("a plan that has become impossible fails, and the goal is tried again later") {
  Stage stage(tea);
  stage.step();
  stage.set("shop_shut", {}, Value(true));
  CHECK(stage.thoughts("Ann").back() == "no_plan");
  CHECK(stage.agent("Ann").agenda.record(0).failures == 1);
  CHECK(stage.all<event::Warning>().empty());
  stage.set("shop_shut", {}, Value(false));
  CHECK(stage.play_out().empty());
  stage.pass(60s);
  stage.report("Bo", "fill");
  CHECK(stage.play_out() == Names{"Ann boil", "Ann fetch_cup", "Ann pour"});
}

TEST_CASE("the intention with the strongest emotions has her attention") {
  const auto [fear_of_losing, first] =
      GENERATE(table<std::string, std::string>({{"1", "Ann win"}, {"10", "Ann guard"}}));
  Stage stage(R"(
constants: {dread: 1}
cast: {Ann: }
facts: {won: , safe: }
actions: {win: {effects: won}, guard: {success: 0.2, effects: safe}}
goals:
  keep: {succeeds: safe, importance: {success: 1, failure: dread}}
  gain: {succeeds: won, importance: {success: 4, failure: 0}}
)",
              {{"dread", fear_of_losing}});
  CHECK(stage.step() == first);
}

TEST_CASE("a goal is taken up for each name that fits, while it is pursued") {
  Stage stage(R"(
cast: {Ann: , Bo: , Cy: }
facts: {greeted(who): , busy: {default: true}, left(who): }
actions: {greet: {with: {to: cast}, manners: warm, effects: greeted(to)}}
goals:
  welcome: {who: Ann, for: x in others, succeeds: greeted(x), fails: left(x), pursued_when: not busy, importance: 5, manner: warm}
)");
  CHECK(stage.agent("Ann").agenda.intentions.size() == 2);
  CHECK(stage.play_out().empty());
  stage.set("left", {"Bo"}, Value(true));
  CHECK(stage.thoughts("Ann").back() == "failed");
  stage.set("busy", {}, Value(false));
  CHECK(stage.play_out() == Names{"Ann greet Cy"});
  CHECK(stage.text(stage.last_turn().bids[0].act.manner) == "warm");
}

TEST_CASE("she learns an effect's probability, and turns to another way") {
  Stage stage(R"(
cast: {Ann: }
facts: {open: }
actions:
  key: {takes: 1m, success: 0.9, effects: open}
  kick: {takes: 1m, success: 0.4, effects: open}
goals: {enter: {succeeds: open, importance: 5}}
)");
  const auto chance = [&](std::size_t index) {
    return stage.agent("Ann").agenda.experience.odds.at(index).chance;
  };
  CHECK(stage.step() == "Ann key");
  stage.take(input::Finish{stage.name("Ann"), true});
  CHECK(chance(0) == Approx(0.6 * 0.9));
  CHECK(stage.step() == "Ann key");
  stage.take(input::Finish{stage.name("Ann"), true});
  CHECK(stage.step() == "Ann kick");
  stage.take(input::Finish{stage.name("Ann"), false});
  CHECK(chance(1) == Approx(0.6 * 0.4 + 0.4));
}

const std::string favour = R"(
constants: {willing: true}
cast: {Ann: , Bo: }
facts: {asked: , lent: }
actions:
  ask: {with: {to: cast}, when: not asked, effects: asked}
  lend: {with: {to: cast}, when: asked and self == Bo, effects: lent}
motives: {oblige: {when: willing and not lent, do: lend(Ann), urge: 1}}
goals: {borrow: {who: Ann, succeeds: lent, importance: 5, by: ask, counts_on: lend}}
)";

TEST_CASE("a plan can count on somebody else, who then seems more willing") {
  Stage stage(favour);
  CHECK(stage.plan("Ann") == Names{"Ann ask Bo", "Bo lend Ann"});
  CHECK(stage.all<Thought>().back().probability == 0.5);
  CHECK(stage.play_out() == Names{"Ann ask Bo", "Bo lend Ann"});
  CHECK(stage.agent("Ann").agenda.experience.odds.at(0).chance == Approx(0.7));
}

TEST_CASE("she does not wait for another for ever") {
  Stage stage(favour, {{"willing", "false"}});
  CHECK(stage.play_out() == Names{"Ann ask Bo"});
  CHECK(stage.thoughts("Ann").back() == "hopeless");
  CHECK(stage.community().now.time_since_epoch() == 500ms + 3 * 20s);
  CHECK(stage.agent("Ann").agenda.experience.odds.at(0).chance == Approx(0.5 * 0.6 * 0.6 * 0.6));
}

TEST_CASE("she waits to see what she expects, and learns from whether it comes") {
  Stage stage(R"(
cast: {Ann: }
facts: {answered: }
actions: {knock: {expects: answered with chance 0.5}}
goals: {visit: {succeeds: answered, importance: 5}}
)");
  CHECK(stage.steps(2) == Names{"Ann knock", "Ann knock"});
  CHECK(stage.community().now.time_since_epoch() == 500ms + 20s);
  stage.set("answered", {}, Value(true));
  CHECK(stage.agent("Ann").agenda.experience.odds.at(0).chance == Approx(0.6 * 0.3 + 0.4));
}

TEST_CASE("a player's character plans nothing until she is handed back") {
  Stage stage(tea);
  stage.join("Ann");
  stage.play("Ann", "fill");
  CHECK_FALSE(stage.agent("Ann").agenda.intentions.at(0).plan);
  stage.take(input::Leave{stage.name("Ann")});
  CHECK(stage.step() == "Ann boil");
}

TEST_CASE("a goal that can never be planned is named by check, and once when it is tried") {
  const std::string yaml =
      "cast: {Ann: }\nfacts: {rich: }\nactions: {wish: }\ngoals: {prosper: {succeeds: rich, "
      "importance: 5}}";
  CHECK_THAT(
      load_text(yaml).warnings.at(0).render(),
      Catch::StartsWith("story.yaml:4:9: warning: the goal \"prosper\" can never be planned"));
  Stage stage(yaml);
  stage.pass(1h);
  stage.report("Ann", "wish");
  CHECK(stage.thoughts("Ann") == Names{"adopted", "no_plan", "adopted", "no_plan"});
  REQUIRE(stage.all<event::Warning>().size() == 1);
  CHECK(stage.text(stage.all<event::Warning>()[0].rule) == "prosper");
}

TEST_CASE("a domain that explodes costs its budget, and a warning names the goal") {
  const Stage stage(R"(
cast: {Ann: }
kinds: {n: [a, b, c, d, e, f, g, h, i, j, k, l, m, o, p, q]}
facts: {'joined(x, y, z)': }
actions:
  join: {with: {x: n, y: n, z: n, w: n}, when: 'joined(y, z, w)', effects: 'joined(x, y, z)'}
goals: {tangle: {succeeds: 'joined(a, b, c)', importance: 5}}
)");
  CHECK(stage.thoughts("Ann") == Names{"adopted", "budget_spent"});
  CHECK(stage.all<event::Warning>().at(0).ending == Thought::Sort::budget_spent);
}

TEST_CASE("the drama model sees feelings, goals and plans, in rehearsal too") {
  const std::string condition =
      GENERATE("feels(Ann, anger)", "feels(Ann, anger, Bo)", "mood(Ann) < 0",
               "strongest_emotion(Ann) == reproach", "goal(Ann, get_even)",
               "goal(Ann, get_even, Bo)", "plan(Ann, slap)", "plan(Ann, slap, Bo)");
  const bool steered = GENERATE(false, true);
  Stage stage(R"(
cast: {Ann: , Bo: , Cy: }
facts: {slapped(who): }
actions: {mock: , hum: , slap: {with: {to: cast}, effects: slapped(to)}}
motives:
  tease: {when: self == Bo, do: mock, urge: 0.9}
  idle away: {when: self == Cy, do: hum, urge: 0.1}
reactions: {stung: {on: mock, when: self == Ann, appraise: {desirability: -4, praiseworthiness: -9}}}
goals: {get_even: {for: 'x in others if feels(self, anger, x)', succeeds: slapped(x), importance: 4}}
drama:
  peace:
    states:
      calm:
        next:
          - {to: odd, when: 'feels(Ann, anger, Cy) or goal(Ann, get_even, Cy) or plan(Ann, slap, Cy) or plan(Ann, hum)'}
          - to: row
            when: )" +
                  condition + R"(
      row: {undesirable: true}
      odd: {undesirable: true}
)",
              {{"execution_manager.enabled", steered ? "true" : "false"}});
  CAPTURE(condition);
  CHECK(stage.step() == (steered ? "Cy hum" : "Bo mock"));
  CHECK(stage.arc_state() == (steered ? "calm" : "row"));
}

}  // namespace
}  // namespace troupe::test
