// One test for each row of the table of coping strategies, and the emotions that drive them.
#include "agents/mind/coping.h"

#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using enum EmotionType;

/// Hope is 0.8 * 5, fear of failure 0.2 * 4, and fear of the dog `bite` * 10.
const std::string orchard = R"(
settings: {mood: {bias: 0, gain: 0}, arousal: {boost: 0}}
constants: {reach: 0.8, bite: 0, nerve: 0, outlook: 0, can_buy: false}
cast:
  Ann: {temperament: {fear: {threshold: nerve}, optimism: outlook}}
facts: {apple: , bitten: , over_the_wall: , paid: , in_shop: , has_coin: }
actions:
  climb: {effects: over_the_wall}
  pick:
    when: over_the_wall
    success: reach
    effects: apple
    expects: bitten with chance bite / reach
  find_coin: {when: can_buy, effects: has_coin}
  walk: {when: has_coin, effects: in_shop}
  pay: {when: in_shop, effects: paid}
  collect: {when: paid, success: 0.5, effects: apple}
interests:
  whole_skin: {protects: not bitten, importance: 10}
goals:
  eat: {succeeds: apple, importance: {success: 5, failure: 4}}
)";

GoalRecord record_of(const Stage& stage) { return stage.agent("Ann").agenda.record(0); }

TEST_CASE("an open precondition gets a step, and a finished plan is executed") {
  Stage stage(orchard, {{"reach", "1"}});
  CHECK(stage.plan("Ann") == Names{"Ann climb", "Ann pick"});
  CHECK(stage.play_out() == Names{"Ann climb", "Ann pick"});
  CHECK(stage.thoughts("Ann") == Names{"adopted", "planned", "achieved"});
}

TEST_CASE("hope and fear come from the plan's probability, and the bid from its expected worth") {
  Stage stage(orchard);
  CHECK(stage.intensity("Ann", hope) == Approx(0.8 * 5));
  CHECK(stage.intensity("Ann", fear) == Approx(0.2 * 4));
  stage.step();
  CHECK(stage.last_turn().bids.at(0).urge == Approx(0.8 * (5 + 4) / 20));
}

TEST_CASE("success turns hope into satisfaction, and fear into relief") {
  Stage stage(orchard);
  stage.set("apple", {}, Value(true));
  CHECK(stage.intensity("Ann", satisfaction) == Approx((4 + 2 * 5) / 3.0));
  CHECK(stage.intensity("Ann", relief) == Approx((0.8 + 2 * 5) / 3));
  CHECK(stage.intensity("Ann", hope) + stage.intensity("Ann", fear) == 0);
}

TEST_CASE("a very unlikely plan is dropped, and disengagement softens the failure") {
  const Stage stage(orchard, {{"reach", "0.09"}});
  CHECK(stage.thoughts("Ann") == Names{"adopted", "hopeless"});
  CHECK(record_of(stage).failure_shift == -0.5);
  // She had hoped and feared on even odds. Failure now matters 3.5 and not 4.
  CHECK(stage.intensity("Ann", disappointment) == Approx((2.5 + 2 * 3.5) / 3));
  CHECK(stage.intensity("Ann", fears_confirmed) == Approx((2 + 2 * 3.5) / 3));
  CHECK(Stage(orchard, {{"reach", "0.11"}}).thoughts("Ann") == Names{"adopted", "planned"});
}

TEST_CASE("mood moves what counts as very unlikely") {
  CHECK(least_probability(0, {}) == Approx(0.1));
  CHECK(least_probability(6, {}) == Approx(0.1 + 0.0167 * 6));
  CHECK(least_probability(-3, {}) == Approx(0.1 - 0.0167 * 3));
  CHECK(least_probability(-10, {}) > 0);
}

TEST_CASE("when fear for an interest is the stronger, the plan is dropped") {
  Stage stage(orchard, {{"bite", "0.5"}});
  CHECK(stage.thoughts("Ann") == Names{"adopted", "planned", "balked", "daunted"});
  CHECK(stage.intensity("Ann", fear) == Approx(0.5 * 10));
  CHECK(record_of(stage).failure_shift == -0.5);
  CHECK(record_of(stage).given_up == 1);
  CHECK(stage.play_out().empty());
}

TEST_CASE("having dropped one plan from fear, she looks for a safer one") {
  const Stage stage(orchard, {{"bite", "0.5"}, {"can_buy", "true"}});
  CHECK(stage.thoughts("Ann") == Names{"adopted", "planned", "balked", "planned"});
  CHECK(stage.plan("Ann").back() == "Ann collect");
}

TEST_CASE("when the goal's emotion is the stronger, she accepts the threat") {
  const Overrides stronger =
      GENERATE(Overrides{{"bite", "0.3"}}, Overrides{{"bite", "0.5"}, {"nerve", "2"}});
  Stage stage(orchard, stronger);
  CHECK(stage.thoughts("Ann") == Names{"adopted", "planned", "braved"});
  CHECK(stage.agent("Ann").agenda.resignation_to(stage.name("whole_skin")) == 0.5);
  CHECK(stage.step() == "Ann climb");
  CHECK(stage.thoughts("Ann").size() == 3);  // The threat is not weighed again.

  stage.set("bitten", {}, Value(true));
  CHECK(stage.intensity("Ann", fears_confirmed) ==
        Approx((std::stod(stronger.at("bite")) * 9.5 + 2 * 9.5) / 3));
}

TEST_CASE("or, if she is an optimist, she thinks it less likely than it is") {
  const Stage stage(orchard, {{"bite", "0.3"}, {"outlook", "1"}});
  CHECK(stage.thoughts("Ann") == Names{"adopted", "planned", "wished"});
  CHECK(stage.intensity("Ann", fear) == Approx(0.6 * 0.3 * 10));
  CHECK(stage.agent("Ann").agenda.resignations.empty());
}

TEST_CASE("a good mood makes for wishful thinking too") {
  CHECK(Stage(orchard, {{"bite", "0.3"}, {"mood.gain", "0.3"}}).thoughts("Ann").back() == "wished");
}

TEST_CASE("advice raises the hope of an intention that she has already") {
  Stage stage(orchard + "events: {urge: }\nreactions: {convinced: {on: urge, heeds: eat}}");
  stage.report("", "urge");
  CHECK(stage.intensity("Ann", hope) == Approx(0.8 * 7));
}

TEST_CASE("advice adds 2 to a goal's importance, which can outweigh her fear") {
  Stage stage(orchard + "events: {urge: }\nreactions: {convinced: {on: urge, heeds: eat}}",
              {{"bite", "0.5"}});
  stage.report("", "urge");
  CHECK(record_of(stage).success_shift == 2);
  CHECK(stage.intensity("Ann", hope) == Approx(0.8 * 7));
  CHECK(stage.step() == "Ann climb");
}

const std::string chores = R"(
constants: {outlook: 0}
cast: {Ann: {temperament: {optimism: outlook}}}
settings: {mood.gain: 0}
facts: {clean: , baked: , has_flour: {default: true}, pasted: , candle_lit: {default: true}, aired: }
actions:
  mop: {effects: clean}
  bake: {when: has_flour, effects: [baked, not clean]}
  make_paste: {effects: [pasted, not has_flour]}
  air: {effects: [aired, not candle_lit with chance 0.5]}
goals:
  chores:
    importance: 5
    succeeds: )";

TEST_CASE("a conflict between steps is settled by demotion or promotion") {
  CHECK(Stage(chores + "clean and baked").plan("Ann") == Names{"Ann bake", "Ann mop"});
  CHECK(Stage(chores + "baked and pasted").plan("Ann") == Names{"Ann bake", "Ann make_paste"});
}

TEST_CASE("a conflict that no order avoids is risked, and wishful thinking plays it down") {
  const bool wishful = GENERATE(false, true);
  const Stage stage(chores + "aired and candle_lit", {{"outlook", wishful ? "1" : "0"}});
  CHECK(stage.all<Thought>().back().probability == Approx(wishful ? 1 - 0.6 * 0.5 : 0.5));
  CHECK(stage.thoughts("Ann").back() == (wishful ? "wished" : "planned"));
}

}  // namespace
}  // namespace troupe::test
