#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

/// Ann and Cy are players. Bo has a mind, and no motive to speak first.
Stage trio(const std::string& bo, const Overrides& overrides = {}) {
  Stage stage(R"(
import: negotiation
constants: {quirkiness: 0}
kinds: {option: [Geek, Star, Jock, Pal], incident: [the_picnic]}
extras:
  Geek: {intelligence: 2, status: -2}
  Star: {looks: 2, status: 2, wealth: 2, age: 2}
  Jock: {sportiness: 2, intelligence: -2}
  Pal:
known: begun
motives: {put somebody forward: off, scrape the barrel: off, sound somebody out: off, draw somebody in: off}
cast:
  Ann: {likes: {Bo: 1}}
  Cy:
  Bo: {temper: 0, )" +
                  bo + "}",
              overrides);
  stage.join("Ann");
  stage.join("Cy");
  return stage;
}

double likes(const Stage& stage, const std::string& who, const std::string& other) {
  return stage.fact("likes", {who, other}).number();
}

TEST_CASE("a first impression weighs traits by what one values") {
  const Stage scholar = trio("values: {school: 3, romance: 1, popularity: 1}");
  const Stage climber = trio("values: {school: 1, romance: 1, popularity: 3}");
  CHECK(likes(scholar, "Bo", "Geek") == Approx((3 * 1 + 1 * -2.0 / 3 + 1 * -1) / 6));
  CHECK(likes(climber, "Bo", "Geek") == Approx((1 * 1 + 1 * -2.0 / 3 + 3 * -1) / 6));
  CHECK(likes(climber, "Bo", "Star") > likes(scholar, "Bo", "Star"));
}

TEST_CASE("a taste for a stereotype colours everybody who fits it") {
  const Stage neutral = trio("");
  const Stage partial = trio("taste: {geek: 1, cool: -2, jock: 0.5}");
  const auto bias = [&](const char* other) {
    return likes(partial, "Bo", other) - likes(neutral, "Bo", other);
  };
  CHECK(bias("Geek") == Approx(1));
  CHECK(bias("Star") == Approx(-2));
  CHECK(bias("Jock") == Approx(0.5));
  CHECK(bias("Pal") == 0);
}

TEST_CASE("a good reputation makes somebody attractive enough to accept") {
  const auto answer = [](const std::string& hearsay) {
    Stage stage = trio(
        "values: {romance: 3}, likes: {Pal: 0.4}, believes: 'likes(Cy, Pal) = " + hearsay + "'");
    stage.play("Ann", "suggest", {"Pal"});
    return stage.step();
  };
  CHECK(answer("3") == "Bo accept Pal");
  CHECK(answer("-3") == "Bo reject Pal");
}

TEST_CASE("agreeing draws two people together, and disagreeing parts them") {
  Stage agreeing = trio("likes: {Ann: 1, Pal: 1}");
  Stage disagreeing = trio("likes: {Ann: 1, Pal: -3}");
  for (Stage* stage : {&agreeing, &disagreeing}) {
    stage->play("Ann", "suggest", {"Pal"});
    stage->step();
  }
  CHECK(likes(agreeing, "Ann", "Bo") > 1);
  CHECK(likes(agreeing, "Bo", "Ann") > 1);
  CHECK(likes(disagreeing, "Ann", "Bo") < 1);
  CHECK(likes(disagreeing, "Bo", "Ann") < 1);
}

TEST_CASE("a friend's opinion pulls one's own") {
  Stage stage = trio("likes: {Ann: 3, Pal: 0}");
  stage.play("Cy", "ask_attitude", {"Ann", "Pal"});
  stage.play("Ann", "inform_attitude", {"Cy", "Pal", "against"});
  CHECK(likes(stage, "Bo", "Pal") < 0);
}

TEST_CASE("the manner of a move matters") {
  const auto after = [](const std::string& manner) {
    Stage stage = trio("");
    stage.play("Ann", "suggest", {"Pal"});
    stage.play("Cy", "reject", {"Pal"}, manner);
    return likes(stage, "Ann", "Cy");
  };
  CHECK(after("insulting") < after("plain"));
  CHECK(after("plain") < after("warm"));
}

TEST_CASE("flattery pleases") {
  Stage stage = trio("likes: {Ann: 1}");
  stage.play("Ann", "flatter", {"Bo", "good_company"});
  CHECK(likes(stage, "Bo", "Ann") > 1);
}

TEST_CASE("somebody who was insulted is slower to accept, until she has had an apology") {
  const auto answer = [](bool insult, bool apologize) {
    Stage stage = trio("pride: 0, likes: {Ann: 2, Pal: 0.4}");
    if (insult) {
      stage.play("Ann", "insult", {"Bo", "selfish"});
      REQUIRE(stage.step() == "Bo reply_to_insult Ann");
    }
    if (apologize) {
      stage.play("Ann", "apologize", {"Bo"});
      REQUIRE(stage.step() == "Bo reply_to_apology Ann forgive");
    }
    stage.play("Ann", "suggest", {"Pal"});
    return stage.step();
  };
  CHECK(answer(false, false) == "Bo accept Pal");
  CHECK(answer(true, false) == "Bo reject Pal");
  CHECK(answer(true, true) == "Bo accept Pal");
}

TEST_CASE(
    "a character brings up a slight that she had to recall, and it changes what she accepts") {
  const std::string bo = "likes: {Ann: 0, Pal: 1.5}";
  Stage unhurt = trio(bo);
  unhurt.play("Ann", "suggest", {"Pal"});
  CHECK(unhurt.step() == "Bo accept Pal");

  // With room for one memory, meeting Cy drives Ann's slight out of mind.
  Stage hurt = trio(bo + R"(, memories: [
    {ago: 9d, actor: Ann, did: wronged(Bo), about: the_picnic, feeling: hurt, weight: 0.8},
    {ago: 5d, actor: Cy, did: stood_by(Bo), feeling: fond, weight: 0.5}])",
                    {{"memory.in_mind", "1"}});
  REQUIRE(hurt.agent("Bo").memory.in_mind.at(0).act.actor == hurt.name("Cy"));
  hurt.play("Ann", "suggest", {"Pal"});
  CHECK(hurt.step() == "Bo bring_up Ann the_picnic");
  hurt.play("Ann", "brush_off", {"Bo", "the_picnic"});
  CHECK(hurt.step() == "Bo reject Pal");
  hurt.play("Cy", "accept", {"Pal"});
  CHECK(hurt.step() == "Bo justify_rejection Pal payback");
}

}  // namespace
}  // namespace troupe::test
