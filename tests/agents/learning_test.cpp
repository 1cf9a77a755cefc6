#include <set>

#include <catch2/catch.hpp>

#include "agents/mind/appetite.h"
#include "agents/mind/attention.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

TEST_CASE("of two ways to meet a need, she comes to prefer the one that works") {
  // The second is the same as the first, but for the ways being arguments of one goal.
  const std::string ways = GENERATE(R"(
goals: {by_fish: {do: gather(fish)}, by_berries: {do: gather(berries)}}
)",
                                    R"(
goals: {feed: {for: food in food, do: gather(food)}}
)");
  Stage stage(R"(
settings: {goals: {retry: 0s}}
cast: {Ann: }
drives: {energy: {start: 3}}
kinds: {food: [fish, berries]}
facts: {bites(food): {type: number, default: 1}}
secrets: bites(fish) = 0
actions:
  gather: {with: {food: food}, success: bites(food), drives: {actor: {energy: "if food == fish then 4 else 3"}}}
)" + ways);
  const Names acts = stage.steps(40);
  CHECK(acts.front() == "Ann gather fish");
  CHECK(std::count(acts.begin() + 10, acts.end(), "Ann gather berries") == 30);
}

/// She has won or lost twelve games, and then eaten berries three times. Mushrooms come with a
/// fourth.
Stage after_a_record_of(bool wins) {
  Stage stage(R"(
settings: {goals: {retry: 0s}}
cast: {Ann: }
drives: {energy: {decay: 0, start: 2}, certainty: {decay: 0, start: 2}, competence: {decay: 0, start: 9}}
facts: {lucky: , games: number, meals: number}
actions:
  play: {success: if lucky then 1 else 0, effects: games += 1, on_failure: games += 1}
  eat_berries: {effects: meals += 1}
  eat_mushrooms:
goals:
  win: {when: games < 12, do: play, importance: 5}
  the_known: {when: games == 12, do: eat_berries, drives: {self: {energy: 1}}}
  the_unknown: {when: meals >= 4, do: eat_mushrooms, drives: {self: {energy: 1}}}
)");
  stage.set("lucky", {}, Value(wins));
  stage.steps(15);
  return stage;
}

TEST_CASE("a competent agent tries the unknown, and a beaten one does not") {
  Stage competent = after_a_record_of(true);
  CHECK(competent.steps(2) == Names{"Ann eat_berries", "Ann eat_mushrooms"});

  Stage beaten = after_a_record_of(false);
  const Names acts = beaten.steps(4);
  CHECK(acts == Names(4, "Ann eat_berries"));
}

TEST_CASE("her chance, her uncertainty and her competence come from how her tries have gone") {
  Stage stage(R"(
settings: {goals: {retry: 0s}}
cast: {Ann: }
drives: {competence: {decay: 0, start: 5, weight: 0.5}}
actions: {throw: {success: if turn == 2 then 0 else 1}}
goals: {hit: {do: throw, importance: 9}}
)");
  stage.steps(3);
  const Confidence confidence = stage.as_seen_by(
      "Ann", [&](const Outlook& outlook) { return confidence_in(outlook, stage.aim("hit")); });
  CHECK(confidence.chance == Approx(2.0 / 3));
  CHECK(confidence.overall == Approx(2.0 / 3));
  // She expected 0.5 and hit, expected 1 and missed, and expected 0.5 and hit.
  CHECK(confidence.uncertainty == Approx(0.3 * 0.5 + 0.7 * (0.3 * 1 + 0.7 * (0.3 * 0.5 + 0.7))));
  CHECK(stage.level("Ann", Drive::competence) == Approx(5 + 0.5 * 1.25));
}

/// Two long chores, each of which eases its own need a little with every step.
std::size_t switches_at_threshold(const std::string& threshold, const std::string& for_arousal) {
  Stage stage(R"(
cast: {Ann: }
drives: {energy: &low {decay: 0, start: 2}, affiliation: *low}
facts: {cooked: number, written: number}
actions:
  cook: {effects: cooked += 1, drives: {actor: {energy: 0.1}}}
  write: {effects: written += 1, drives: {actor: {affiliation: 0.1}}}
goals:
  dine: {succeeds: cooked >= 8, drives: {self: {energy: 3}}}
  post: {succeeds: written >= 8, drives: {self: {affiliation: 3}}}
)",
              {{"attention.threshold", threshold}, {"attention.arousal", for_arousal}});
  Names acts = stage.steps(16);
  acts.erase(std::ranges::unique(acts).begin(), acts.end());
  return acts.size() - 1;
}

TEST_CASE("intentions do not flicker, as they would with no selection threshold") {
  CHECK(switches_at_threshold("1.2", "0.3") == 1);
  CHECK(switches_at_threshold("1", "0") >= 7);
}

TEST_CASE("a rival that is clearly better takes over, unless she is too aroused to notice") {
  const bool aroused = GENERATE(false, true);
  Stage stage(R"(
cast: {Ann: }
facts: {swept: number, ringing: }
events: {shock: }
actions: {sweep: {effects: swept += 1}, answer: {effects: not ringing}}
reactions: {r: {on: shock, appraise: {desirability: 10, praiseworthiness: -10}}}
goals:
  tidy: {succeeds: swept >= 9, importance: 5}
  pick_up: {succeeds: not ringing, importance: 7}
)");
  stage.step();
  if (aroused) stage.report("", "shock");
  stage.set("ringing", {}, Value(true));
  CHECK(stage.step() == (aroused ? "Ann sweep" : "Ann answer"));
}

TEST_CASE("in a panic she cannot find the plan that she finds when calm") {
  const bool aroused = GENERATE(false, true);
  Stage stage(R"(
settings: {planner: {nodes: 60}}
cast: {Ann: }
facts: {a: , b: , c: , d: , alarm: }
events: {shock: }
actions: {one: {effects: a}, two: {when: a, effects: b}, three: {when: b, effects: c}, four: {when: c, effects: d}}
reactions: {r: {on: shock, appraise: {desirability: 10, praiseworthiness: -10}}}
goals: {escape: {when: alarm, succeeds: d, importance: 8}}
)");
  if (aroused) stage.report("", "shock");
  stage.set("alarm", {}, Value(true));
  CHECK(stage.thoughts("Ann") == Names{"adopted", aroused ? "budget_spent" : "planned"});
  CHECK(stage.all<event::Warning>().empty());
}

const std::string teatime = R"(
cast: {Ann: }
drives: {energy: {start: 0}}
facts: {boiled: , power: {default: true}}
actions:
  boil: {when: power, effects: boiled}
  light_a_fire: {when: not power, effects: boiled}
  drink: {when: boiled, effects: not boiled, drives: {actor: {energy: 0.5}}}
goals: {have_tea: {do: drink, by: [boil, light_a_fire], again_after: 1m}}
)";

TEST_CASE("a plan that keeps working becomes a habit, and she plans again when that fails her") {
  Stage stage(teatime);
  stage.steps(6);
  CHECK(stage.thoughts("Ann") == Names{"adopted", "planned", "achieved", "adopted", "planned",
                                       "achieved", "adopted", "habitual", "achieved"});
  stage.set("power", {}, Value(false));
  CHECK(stage.steps(2) == Names{"Ann light_a_fire", "Ann drink"});
  CHECK(stage.thoughts("Ann").at(10) == "planned");
}

TEST_CASE("with no plan she tries one thing after another, and remembers what worked") {
  const std::uint64_t seed = GENERATE(1, 2, 3);
  Stage stage(R"(
cast: {Ann: }
kinds: {key: [brass, iron, bone, glass]}
facts: {fits(key): , open: }
secrets: fits(bone)
actions: {twist: {with: {key: key}, effects: open if fits(key)}}
goals: {get_in: {succeeds: open, importance: 6, tries: twist}}
)",
              {}, seed);
  const Names tried = stage.play_out();
  CHECK(tried.back() == "Ann twist bone");
  CHECK(std::set(tried.begin(), tried.end()).size() == tried.size());
  CHECK(stage.thoughts("Ann").at(1) == "experimenting");

  stage.set("open", {}, Value(false));
  CHECK(stage.play_out() == Names{"Ann twist bone"});
}

TEST_CASE("when every trial has failed she gives up") {
  Stage stage(R"(
cast: {Ann: }
facts: {open: }
actions: {push: , pull: }
goals: {get_in: {succeeds: open, importance: 6, tries: [push, pull]}}
)");
  CHECK(stage.play_out().size() == 2);
  CHECK(stage.thoughts("Ann").back() == "no_plan");
  CHECK(stage.all<event::Warning>().empty());
}

TEST_CASE("a need does not make her do what would cost her a dearer interest") {
  Stage stage(R"(
cast: {Ann: }
drives: {energy: {start: 5}}
facts: {defiled: }
actions: {eat_the_offering: {effects: defiled, drives: {actor: {energy: 2}}}}
goals: {dine: {do: eat_the_offering}}
interests: {piety: {protects: not defiled, importance: 9}}
)");
  CHECK(stage.thoughts("Ann") == Names{"adopted", "planned", "balked", "daunted"});
}

}  // namespace
}  // namespace troupe::test
