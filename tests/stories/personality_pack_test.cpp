#include <cmath>

#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;
using enum Drive;

TEST_CASE("five scores give the weights of the drives") {
  const auto scenario = compiled(load_text(R"(
import: personality
cast:
  Ann: {neuroticism: 1, extraversion: 4, agreeableness: 3, conscientiousness: 3, openness: 4}
  Bo: {extraversion: 4, drives: {affiliation: {weight: 0.1}}}
  Cy: {drives: none}
)"));
  const PerDrive& weights = scenario->rules.personalities[0].constitution.weights;
  CHECK(weights.of(affiliation) == Approx(0.7));
  CHECK(weights.of(energy) == Approx(0.8));
  CHECK(weights.of(integrity) == Approx(0.2));
  CHECK(weights.of(certainty) == Approx(0.5));
  CHECK(weights.of(competence) == Approx(0.6));
  CHECK(scenario->rules.personalities[1].constitution.weights.of(affiliation) == 0.1);
  CHECK_FALSE(scenario->cast[2].needs);
}

TEST_CASE("an extravert seeks company more often than an introvert, with no rule to say so") {
  const auto chats_at = [](const std::string& score) {
    Stage stage("cast: {Ann: {extraversion: " + score + R"(}}
import: personality
actions: {chat: {drives: {actor: {affiliation: 4}}}}
goals: {have_company: {do: chat}}
)");
    stage.pass(1h);
    return static_cast<double>(stage.acts().size());
  };
  CHECK(chats_at("5") > 1.5 * chats_at("1"));
}

TEST_CASE("a story's own half-life keeps the differences that the scores make") {
  Stage stage(R"(
import: personality
drives: {energy: {half_life: 6h, start: 8}}
cast: {Ann: , Bo: {extraversion: 5}}
)");
  stage.pass(6h);
  CHECK(stage.level("Ann", energy) == Approx(4));
  CHECK(stage.level("Bo", energy) == Approx(8 * std::pow(0.5, 1 / (0.6 * 0.6))));
}

TEST_CASE("a disagreeable character feeds on another's hurt, and an agreeable one does not") {
  const auto first_act_at = [](const std::string& score) {
    return Stage("cast: {Bo: , Ann: {agreeableness: " + score + R"(}}
import: personality
drives: {affiliation: {start: 5, decay: 0}}
actions: {mock: {with: {to: cast}, drives: {actor: {affiliation: 2}, to: {affiliation: -2}}}}
goals: {show_off: {who: Ann, do: mock(Bo)}}
)")
        .step();
  };
  CHECK(first_act_at("1") == "Ann mock Bo");
  CHECK(first_act_at("5") == "quiet");
}

}  // namespace
}  // namespace troupe::test
