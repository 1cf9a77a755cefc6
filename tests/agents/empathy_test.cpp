#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;
using enum EmotionType;

const std::string gathering = R"(
settings: {mood: {bias: 0}, arousal: {boost: 0}, memory: {lifelike: true}}
relations: {likes: {range: [-10, 10], is_liking: true}}
temperament: {susceptibility: 0.8}
cast:
  Ann:
  Friend: {likes: {Ann: 10}}
  Stranger:
  Enemy: {likes: {Ann: -10}}
  Stoic: {likes: {Ann: 10}, temperament: {susceptibility: 0}}
events: {bad_news: , snub: {with: {to: cast}}, twinge: }
reactions:
  grief: {on: bad_news, when: self == Ann, appraise: {desirability: -8}}
  offence: {on: snub, when: self == to, appraise: {praiseworthiness: -5}}
  ache: {on: twinge, when: self == Ann, appraise: {desirability: -2}}
)";

TEST_CASE("a bystander catches an emotion by her susceptibility and her liking") {
  Stage stage(gathering);
  stage.report("", "bad_news");
  CHECK(stage.intensity("Friend", distress) == Approx(8 * 0.8));
  CHECK(stage.intensity("Stranger", distress) == Approx(8 * 0.8 * 0.5));
  CHECK(stage.intensity("Enemy", distress) == 0);
  CHECK(stage.intensity("Stoic", distress) == 0);
  CHECK(stage.intensity("Ann", distress) == 8);  // It does not come back to her.
}

TEST_CASE("nobody catches what does not show, or what is aimed at herself") {
  Stage stage(gathering);
  stage.report("", "twinge");
  CHECK(stage.intensity("Friend", distress) == 0);
  stage.report("Stranger", "snub", {"Ann"});
  CHECK(stage.intensity("Friend", reproach, "Stranger") == Approx(4));
  CHECK(stage.intensity("Stranger", reproach) == 0);
}

TEST_CASE("she remembers who showed what at what, and it changes what she believes of them") {
  Stage stage(gathering + R"(
actions: {comfort: {with: {to: cast}}}
motives:
  be kind:
    for: x in others
    when: self == Stoic and showed(x, reproach, snub) == 2 and since_shown(x, reproach) < 5s and last.shown_by == x
    do: comfort(x)
    urge: 1
)");
  stage.report("Stranger", "snub", {"Ann"});
  CHECK(stage.fact("likes", {"Ann", "Stranger"}, "Stoic").number() == Approx(-0.2 * 5));
  CHECK(stage.text(stage.agent("Stoic").memory.recent.back().face.emotion) == "reproach");
  stage.pass(1h);
  stage.report("Stranger", "snub", {"Ann"});
  CHECK(stage.step() == "Stoic comfort Ann");
}

}  // namespace
}  // namespace troupe::test
