#include <cmath>

#include <catch2/catch.hpp>

#include "agents/logic/portable_math.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using enum EmotionType;
using namespace std::chrono_literals;

/// Mood and arousal are kept out of the sums unless a test lets them in.
const std::string even_tempered = "settings: {mood: {bias: 0}, arousal: {boost: 0}}\n";

std::string appraising(const std::string& variables, const std::string& more = even_tempered) {
  return more + R"(
cast: {Ann: , Bo: , Cy: }
relations: {likes: {range: [-3, 3], is_liking: true}}
events: {deed: {with: {to: cast}}}
reactions:
  it: {on: deed, when: self == Ann, appraise: {)" +
         variables + "}}\n";
}

TEST_CASE("each emotion about an event has the potential that the model gives it") {
  const auto [variables, actor, type, target, intensity] =
      GENERATE(table<std::string, std::string, EmotionType, std::string, double>({
          {"desirability: 4", "Bo", joy, "", 4},
          {"desirability: -4", "Bo", distress, "", 4},
          {"desirability: 2, for_other: 6", "Bo", happy_for, "Cy", 4},
          {"desirability: -2, for_other: -6", "Bo", pity, "Cy", 4},
          {"desirability: 2, for_other: -8", "Bo", gloating, "Cy", 5},
          {"desirability: -2, for_other: 8, other: actor", "Bo", resentment, "Bo", 5},
          {"praiseworthiness: 3", "Ann", pride, "", 3},
          {"praiseworthiness: -3", "Ann", shame, "", 3},
          {"praiseworthiness: 3", "Bo", admiration, "Bo", 3},
          {"praiseworthiness: -3", "Bo", reproach, "Bo", 3},
          {"desirability: 4, praiseworthiness: 8", "Ann", gratification, "", 6},
          {"desirability: -4, praiseworthiness: -8", "Ann", remorse, "", 6},
          {"desirability: 4, praiseworthiness: 8", "Bo", gratitude, "Bo", 6},
          {"desirability: -4, praiseworthiness: -8", "Bo", anger, "Bo", 6},
          {"appeal: 10", "Bo", love, "Bo", 7},
          {"appeal: -5, object: to", "Bo", hate, "Cy", 3.5},
      }));
  Stage stage(appraising(variables));
  stage.report(actor, "deed", {"Cy"});
  CAPTURE(nature_of(type).name);
  CHECK(stage.intensity("Ann", type, target) == Approx(intensity));
  CHECK(stage.affect("Ann").mood() * nature_of(type).valence > 0);
  CHECK(stage.agent("Cy").feelings == Feelings{});
}

TEST_CASE("a feeling that is dated in the future is no stronger than it was made") {
  Stage stage(appraising("desirability: 9"));
  stage.report("Bo", "deed", {"Cy"});
  const Affect fresh = stage.affect("Ann");
  Affect early = fresh;
  early.now -= 1h;
  CHECK(early.intensity(joy, {}) == 9);
  CHECK(early.mood() == fresh.mood());
  CHECK(early.arousal() == fresh.arousal());
}

TEST_CASE("a good deed that goes badly for her makes no compound emotion") {
  Stage stage(appraising("desirability: -4, praiseworthiness: 8"));
  stage.report("Bo", "deed", {"Cy"});
  CHECK(stage.agent("Ann").feelings.emotions.size() == 2);
  CHECK(stage.intensity("Ann", admiration) == 8);
  CHECK(stage.intensity("Ann", distress) == 4);
}

TEST_CASE("intensity is the potential less her own threshold for the type") {
  Stage stage(R"(
traits: {nerve: }
temperament: {distress: {threshold: 2 * nerve(self)}, all: {threshold: 9}}
cast:
  Ann: {nerve: 1}
  Bo: {nerve: 3}
  Cy: {temperament: {distress: {threshold: 0.5}}}
events: {bang: }
reactions: {it: {on: bang, appraise: {desirability: -5, praiseworthiness: -5}}}
)");
  stage.report("", "bang");
  CHECK(stage.intensity("Ann", distress) == 3);
  CHECK(stage.intensity("Ann", anger) == 0);
  CHECK(stage.agent("Bo").feelings.emotions.empty());
  CHECK(stage.intensity("Cy", distress) == 4.5);
}

TEST_CASE("an emotion decays at a fiftieth of its rate, or by its half-life, and goes at 0.1") {
  Stage stage(appraising("desirability: -4, praiseworthiness: -8",
                         "temperament: {distress: {decay: 5}, anger: {half_life: 10s}}"));
  stage.report("Bo", "deed", {"Cy"});
  stage.pass(10s);
  CHECK(stage.intensity("Ann", distress) == Approx(4 * std::exp(-0.02 * 5 * 10)));
  CHECK(stage.intensity("Ann", reproach) == Approx(8 * std::exp(-0.02 * 10)));
  CHECK(stage.intensity("Ann", anger) == Approx(3));
  stage.pass(26s);
  CHECK(stage.intensity("Ann", distress) == Approx(0.1093).epsilon(1e-3));
  stage.pass(1s);
  CHECK(stage.intensity("Ann", distress) == 0);
}

TEST_CASE("5 and 5 combine to 5.6931, and nothing passes 10") {
  Stage stage(appraising("desirability: 5, praiseworthiness: -10"));
  stage.report("Bo", "deed", {"Cy"});
  stage.report("Bo", "deed", {"Cy"});
  CHECK(stage.intensity("Ann", joy) == Approx(5.6931).epsilon(1e-5));
  CHECK(stage.intensity("Ann", reproach) == 10);
}

TEST_CASE("mood follows emotions, favours its own sign, and returns in a straight line") {
  Stage stage(appraising("desirability: 4", ""));
  stage.report("Bo", "deed", {"Cy"});
  const Affect cheered = stage.affect("Ann");
  CHECK(cheered.mood() == Approx(0.3 * 4));
  CHECK(cheered.would_feel(pride, 5) == Approx(5 + 0.3 * 1.2));
  CHECK(cheered.would_feel(fear, 5) == Approx(5 - 0.3 * 1.2));
  CHECK(cheered.would_feel(pride, 0) == 0);
  stage.pass(30s);
  CHECK(stage.affect("Ann").mood() == Approx(0.6));
  stage.pass(1h);
  CHECK(stage.affect("Ann").mood() == 0);
}

TEST_CASE("an emotion above 5 arouses her, which makes the next stronger until she calms down") {
  Stage mild(appraising("desirability: 5"));
  mild.report("Bo", "deed", {"Cy"});
  CHECK(mild.affect("Ann").arousal() == 0);

  Stage stage(appraising("desirability: -8", "settings: {mood.bias: 0}"));
  stage.report("Bo", "deed", {"Cy"});
  CHECK(stage.affect("Ann").arousal() == Approx(8.0 / 20));
  CHECK(stage.affect("Ann").would_feel(joy, 5) == Approx(5 * (1 + 0.2 * 0.4)));
  stage.pass(30s);
  CHECK(stage.affect("Ann").arousal() == Approx(0.2));
}

TEST_CASE("an emotion about somebody moves liking by a fifth, on the relation's own scale") {
  const auto [variables, moved] =
      GENERATE(table<std::string, double>({{"praiseworthiness: -5", -1},
                                           {"praiseworthiness: 5", 1},
                                           {"desirability: -5, for_other: -5, other: actor", 1},
                                           {"desirability: 5, for_other: -5, other: actor", -1}}));
  Stage stage(appraising(variables));
  stage.report("Bo", "deed", {"Cy"});
  CHECK(stage.fact("likes", {"Ann", "Bo"}).number() == Approx(moved * 6 / 20));
  CHECK(stage.all<event::Report>().at(0).relations.size() == 1);
}

TEST_CASE("the most specific reaction says how she feels, and all have their effects") {
  Stage stage(R"(
cast: {Ann: , Bo: , Cy: }
facts: {seen: number}
events: {slap: {with: {to: cast}}}
reactions:
  to me by Bo: {on: slap, when: self == to and actor == Bo, appraise: {desirability: -8}}
  any: {on: slap, effects: seen += 1, appraise: {desirability: -2}}
  to me: {on: slap, when: self == to, appraise: {desirability: -5}}
)");
  const auto [actor, intensity, reason] = GENERATE(
      table<std::string, double, std::string>({{"Bo", 8, "to me by Bo"}, {"Cy", 5, "to me"}}));
  stage.report(actor, "slap", {"Ann"});
  CHECK(stage.intensity("Ann", distress) == intensity);
  CHECK(stage.intensity("Cy", distress) == 2);
  CHECK(stage.fact("seen", {}, "Ann").number() == 1);

  const Impression& remembered = stage.agent("Ann").memory.in_mind.at(0).impression;
  CHECK(remembered == Impression{stage.name("distress"), intensity / 10, {}, stage.name(reason)});
  CHECK(stage.agent("Cy").memory.in_mind.empty());
}

TEST_CASE("pleasure, arousal and dominance tell anger from fear, and stay in range") {
  const Temperament temperament;
  const AffectSettings settings;
  Feelings feelings;
  const Affect affect{feelings, temperament, settings, {}};
  CHECK(affect.pad().pleasure == 0);
  const EmotionType type = GENERATE(anger, fear);
  feel(feelings, affect, {.type = type, .intensity = 8});
  CHECK(affect.pad().pleasure < -0.5);
  CHECK(affect.pad().arousal > 0.5);
  CHECK((affect.pad().dominance > 0) == (type == anger));
  for (std::uint32_t round = 0; round < 200; ++round) {
    feel(feelings, affect,
         {.type = static_cast<EmotionType>(round * 7 % 22),
          .target = {round},
          .intensity = 1.0 + round % 10});
    const auto [pleasure, arousal, dominance] = affect.pad();
    REQUIRE(std::max({std::abs(pleasure), std::abs(arousal), std::abs(dominance)}) <= 1);
    REQUIRE(feelings.emotions.size() <= settings.held);
  }
}

TEST_CASE("our exponential and logarithm agree with the library's") {
  for (int step = -600; step <= 200; ++step) {
    const double power = step * 0.0517;
    REQUIRE(exponential(power) == Approx(std::exp(power)).epsilon(1e-13));
    REQUIRE(logarithm(std::exp(power)) == Approx(power).margin(1e-13).epsilon(0));
  }
  CHECK(exponential(-1e300) == 0);
}

}  // namespace
}  // namespace troupe::test
