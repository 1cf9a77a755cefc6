#include <cmath>

#include <catch2/catch.hpp>

#include "agents/mind/attention.h"
#include "agents/mind/prospects.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;
using enum Drive;
using enum EmotionType;

TEST_CASE("nobody seeks the company of somebody who is asleep") {
  Stage stage(R"(
cast: {Ann: , Bo: }
drives: {affiliation: {start: 2}}
actions: {sleep: {takes: 8h}, chat: {with: {to: cast}, drives: {actor: {affiliation: 3}}}}
motives: {tired: {when: self == Ann and turn == 0, do: sleep, urge: 1}}
goals: {company: {who: Bo, for: x in others, do: chat(x)}}
ends: turn > 1 and busy(Ann)
)");
  CHECK(stage.steps(2) == Names{"Ann sleep", "Bo chat Ann"});
  CHECK(stage.community().now > Time(8h));
  CHECK_FALSE(stage.community().ended);
}

TEST_CASE("after greeting and resting, all of Abbuk's drives have risen but certainty") {
  Stage stage(R"(
cast:
  Abbuk:
    drives:
      affiliation: {weight: 0.288, decay: 7.5, start: 3}
      integrity: {weight: 0.67, decay: 1, start: 5}
      energy: {weight: 0.8, decay: 1, start: 5}
      certainty: {weight: 0.38, decay: 2, start: 8}
      competence: {weight: 0.75, decay: 2.5, start: 9}
  Visitor:
actions:
  greet: {with: {to: cast}, drives: {actor: {affiliation: 5}, to: {affiliation: 5}}}
  rest: {drives: {actor: {energy: 3, integrity: 3}}}
goals:
  be_polite: {for: x in others, do: greet(x), again_after: 10m}
  recover: {do: rest, again_after: 10m}
)");
  REQUIRE(stage.steps(2) == Names{"Abbuk greet Visitor", "Abbuk rest"});
  CHECK(stage.level("Abbuk", affiliation) > 3);
  CHECK(stage.level("Abbuk", integrity) > 5);
  CHECK(stage.level("Abbuk", energy) > 5);
  CHECK(stage.level("Abbuk", competence) > 9);
  CHECK(stage.level("Abbuk", certainty) < 8);
}

const std::string canteen = R"(
settings: {mood: {bias: 0}, arousal: {boost: 0}}
drives: {energy: {decay: 0}}
cast:
  Hungry: {drives: {energy: {start: 2}}}
  Full: {drives: {energy: {start: 10}}}
  Cook:
events: {meal: {with: {to: cast}, drives: {to: {energy: 2}}}}
)";

TEST_CASE("a meal pleases the hungry and not the full") {
  Stage stage(canteen);
  stage.report("", "meal", {"Hungry"});
  stage.report("", "meal", {"Full"});
  CHECK(stage.intensity("Hungry", joy) == Approx(0.2 * (64 - 36)));
  CHECK(stage.intensity("Full", joy) == 0);
  CHECK(stage.level("Hungry", energy) == 4);
  CHECK(stage.text(stage.agent("Hungry").memory.in_mind.at(0).impression.reason) == "meal");
}

TEST_CASE("an authored appraisal is added to what the drives make of an act") {
  Stage stage(canteen +
              "reactions: {burnt: {on: meal, when: self == to, appraise: {desirability: -2}}}");
  stage.report("", "meal", {"Hungry"});
  stage.report("", "meal", {"Full"});
  CHECK(stage.intensity("Hungry", joy) == Approx(5.6 - 2));
  CHECK(stage.intensity("Full", distress) == Approx(2));
}

TEST_CASE("a goal matters by its utility, on top of what the author gives") {
  const Stage stage(canteen + R"(
actions: {eat: {drives: {actor: {energy: 1}}}}
goals: {dine: {do: eat, importance: 1}}
)",
                    {{"learning.recency", "0"}});
  const auto [of_success, of_failure] = stage.as_seen_by(
      "Hungry", [&](const Outlook& outlook) { return importance_of(outlook, stage.aim("dine")); });
  CHECK(of_success == Approx(1 + 0.2 * (64 - 49)));
  CHECK(of_failure == Approx(1 + 0.2 * (64 - 49) * 0.8));
  const double worth = stage.as_seen_by("Hungry", [&](const Outlook& outlook) {
    return expected_utility_of(outlook, stage.aim("dine"));
  });
  CHECK(worth == Approx((1 + 0.8) * 0.5 * (15 + 1 / 0.2)));
}

TEST_CASE("however much it costs her, she keeps half of an authored importance and acts on it") {
  Stage stage(canteen + R"(
actions: {dig: {drives: {actor: {energy: -10}}}}
goals: {duty: {who: Full, do: dig, importance: 4}}
)");
  CHECK(stage.as_seen_by("Full", [&](const Outlook& outlook) {
    return importance_of(outlook, stage.aim("duty")).of_success;
  }) == 2);
  CHECK(stage.step() == "Full dig");
}

TEST_CASE("she estimates the drives of others from what she sees happen to them") {
  Stage stage(canteen);
  CHECK(stage.level("Cook", energy, "Full") == 5);
  stage.report("", "meal", {"Full"});
  stage.take(input::Report{stage.act("", "meal", {"Full"}), false, {}, {{stage.name("Hungry")}}});
  CHECK(stage.level("Cook", energy, "Full") == 7);
  CHECK(stage.level("Hungry", energy, "Full") == 9);
  CHECK(stage.level("Full", energy) == 10);
}

TEST_CASE("with no news, her estimate of another returns to her first guess") {
  Stage stage(R"(
drives: {energy: {half_life: 1h}}
cast: {Ann: , Bo: }
events: {feast: {drives: {Bo: {energy: 4}}}}
)");
  stage.report("", "feast");
  stage.pass(1h);
  CHECK(stage.level("Ann", energy, "Bo") == Approx(7));
}

TEST_CASE("she is glad for a friend's meal, and resents an enemy's") {
  Stage stage(canteen + R"(
relations: {likes: {range: [-3, 3], is_liking: true, default: "if who == Cook then 3 else -3"}}
)");
  stage.report("", "meal", {"Hungry"});
  const double fortune = 0.2 * (25 - 9);
  CHECK(stage.intensity("Cook", happy_for, "Hungry") == Approx((fortune + 0.5 * fortune) / 2));
  CHECK(stage.intensity("Full", resentment, "Hungry") == Approx((fortune + 0.5 * fortune) / 2));
}

const std::string snack = R"(
cast: {Ann: }
drives: {energy: {start: 10, half_life: 1h}}
actions: {eat: {drives: {actor: {energy: 10}}}}
goals: {dine: {when: "drive(self, energy) < 5", do: eat}}
)";

TEST_CASE("a silent place wakes when a need bites") {
  Stage stage(snack);
  CHECK(stage.step() == "Ann eat");
  CHECK(in_seconds(stage.community().now.time_since_epoch()) == Approx(3600).margin(1));
}

TEST_CASE("a need that nothing can meet does not keep a place awake for ever") {
  Stage stage(R"(
cast: {Ann: }
drives: {energy: }
facts: {fed: }
goals: {dine: {succeeds: fed, drives: {self: {energy: 5}}}}
)");
  CHECK(stage.step() == "quiet");
}

TEST_CASE("outbursts that keep a place waking with no turn do not keep a call from returning") {
  Stage stage(R"(
cast: {Ann: }
actions: {hum: }
goals: {tune: {do: hum, importance: 5, again_after: 1m}}
motives: {hum: {feeling: hope, do: hum, outburst: true}}
)");
  stage.step();
  CHECK(stage.step() == "adrift");
  stage.pass(24h * 365);
  CHECK(stage.community().now < Time(24h * 365));
}

TEST_CASE("needs do not keep an episode from being quiet, and stand still until the next") {
  Stage stage(snack + "episodes: {noon: , night: {after: 10h, ends: turn > 0}}");
  CHECK(stage.step() == "Ann eat");
  CHECK(in_seconds(stage.community().now.time_since_epoch()) == Approx(11 * 3600).margin(1));
}

TEST_CASE("a goal is dropped without regret when its need is met some other way") {
  Stage stage(canteen + R"(
actions: {eat: {drives: {actor: {energy: 3}}}}
goals: {dine: {who: Hungry, do: eat}}
)");
  for (int helping = 0; helping < 4; ++helping) stage.report("", "meal", {"Hungry"});
  CHECK(stage.thoughts("Hungry") == Names{"adopted", "planned", "dropped"});
  CHECK(stage.intensity("Hungry", disappointment) == 0);
  CHECK(stage.intensity("Hungry", hope) == 0);
}

TEST_CASE("what is unknown, what fails and what does not come all cost certainty") {
  Stage stage(R"(
drives: {certainty: {decay: 0, start: 10}}
kinds: {gadget: [torch, clock]}
cast: {Ann: {unfamiliar: gadget}, Bo: }
facts: {answered: }
events: {show: {with: {thing: gadget}}}
actions: {leap: {success: 0.75}, call: {expects: answered with chance 0.5}}
goals: {be_heard: {who: Bo, succeeds: answered, importance: 5, by: call}}
)",
              {{"goals.setbacks", "100"}});
  stage.report("Bo", "show", {"torch"});
  stage.report("Bo", "show", {"torch"});
  CHECK(stage.level("Ann", certainty) == 8);
  CHECK(stage.intensity("Ann", distress) > 0);
  stage.take(input::Report{stage.act("Ann", "leap"), true});
  CHECK(stage.level("Ann", certainty) == 7.25);

  REQUIRE(stage.step() == "Bo call");
  stage.pass(20s);
  CHECK(stage.level("Bo", certainty) == 9.5);
}

TEST_CASE("arousal comes to rest at the pressure of her needs") {
  Stage stage(R"(
cast: {Ann: }
drives: {energy: &want {start: 0}, integrity: *want, affiliation: *want, certainty: &ease {start: 10, decay: 0}, competence: *ease}
)");
  stage.pass(30s);
  CHECK(stage.affect("Ann").arousal() == Approx(0.3));
  stage.pass(1h);
  CHECK(stage.affect("Ann").arousal() == Approx(0.6));
}

TEST_CASE("a mind keeps within its ranges under the most extreme numbers") {
  const std::string extreme = GENERATE("0", "1");
  Stage stage("constants: {x: " + extreme + R"(}
import: [personality, collectivist]
relations: {likes: {range: [0, 0], is_liking: true}}
traits: {rank: {range: [2, 2], is_rank: true}}
cast:
  Ann: {drives: {energy: {weight: x, decay: 1000 * x, start: 10 * x}}, neuroticism: 5}
  Bo: {drives: {energy: {weight: 1 - x, half_life: 0.001, start: 0}}, agreeableness: 1}
actions:
  feast: {success: x, drives: {for y in cast: {energy: 1000000 * chance(), competence: 1 / 0}}}
  rob:
    with: {to: cast}
    drives: {actor: {energy: 10}, to: {energy: -10, integrity: -1000000 * time}}
goals: {a: {do: feast}, b: {for: y in others, do: rob(y), importance: 10, urgency: time}}
)",
              {{"drives.desirability", "1"},
               {"learning.mastery", "10"},
               {"learning.least_confidence", extreme}});
  for (int step = 0; step < 100; ++step) {
    stage.step();
    for (const char* role : {"Ann", "Bo"}) {
      for (const Drive drive : {energy, integrity, affiliation, certainty, competence}) {
        REQUIRE(std::abs(stage.level(role, drive) - 5) <= 5);
        REQUIRE(std::abs(stage.level(role, drive, "Ann") - 5) <= 5);
      }
      REQUIRE(std::abs(stage.affect(role).mood()) <= 10);
      REQUIRE(std::abs(stage.affect(role).arousal() - 0.5) <= 0.5);
    }
  }
  REQUIRE(stage.community().turn > 0);
  for (const event::Turn& turn : stage.all<event::Turn>()) {
    for (const Bid& bid : turn.bids) REQUIRE(std::abs(bid.amount - 0.5) <= 0.5);
    for (const Felt& felt : turn.emotions) REQUIRE(std::abs(felt.emotion.intensity - 5) <= 5);
  }
}

}  // namespace
}  // namespace troupe::test
