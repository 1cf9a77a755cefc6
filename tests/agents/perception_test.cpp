#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

const std::string house = R"(
places: [hall, garden]
kinds: {spot: [box, basket], feeling: [cross]}
facts: {marble: name, haunted: boolean, baked: boolean}
relations: {likes: {range: [-3, 3]}}
known: marble = basket
secrets: haunted
cast:
  Ann: {at: hall, likes: {Bo: 2.5}}
  Bo: {at: hall, likes: {Ann: 1}}
  Cy: {at: garden}
actions:
  hide: {with: {spot: spot}, effects: marble = spot}
  tell: {tells: [marble, haunted, 'likes(actor, Bo)', 'likes(Cy, Ann)']}
  go: {with: {goal: place}, goes_to: goal}
  bake: {takes: 1h, effects: baked}
reactions:
  suspicious:
    on: hide
    when: self != actor and marble != spot
    effects: "likes(self, actor) -= 5"
    remember: {feeling: cross, weight: 0.4, about: marble}
)";

Stage played_house() {
  Stage stage(house);
  for (const char* role : {"Ann", "Bo", "Cy"}) stage.join(role);
  return stage;
}

/// Other places may wake first, to wait for their own players.
void play(Stage& stage, const std::string& actor, const std::string& action,
          const Names& arguments = {}) {
  REQUIRE_FALSE(stage.session.submit(input::Request{stage.act(actor, action, arguments)}));
  while (stage.step() == "waiting") {
  }
}

TEST_CASE("only those who are present learn what happened") {
  Stage stage = played_house();
  play(stage, "Ann", "hide", {"box"});
  CHECK(stage.fact("marble").name() == stage.name("box"));
  CHECK(stage.fact("marble", {}, "Bo").name() == stage.name("box"));
  CHECK(stage.fact("marble", {}, "Cy").name() == stage.name("basket"));
  CHECK(stage.agent("Cy").memory.episodes == 0);
}

TEST_CASE("a secret is true, and yet nobody believes it or can tell it") {
  Stage stage = played_house();
  play(stage, "Ann", "tell");
  CHECK(stage.fact("haunted").truth());
  CHECK(stage.belief("Bo", "haunted") == nullptr);
}

TEST_CASE("what is told has a source and less certainty, and is attributed to the teller") {
  Stage stage = played_house();
  play(stage, "Ann", "hide", {"box"});
  play(stage, "Ann", "go", {"garden"});
  CHECK(stage.all<event::Arrival>().size() == 1);
  play(stage, "Ann", "tell");
  const Fact* heard = stage.belief("Cy", "marble");
  REQUIRE(heard != nullptr);
  CHECK(heard->value.name() == stage.name("box"));
  CHECK(heard->source == stage.name("Ann"));
  CHECK(heard->certainty == 0.8);
  CHECK(stage.belief("Cy", "marble", {}, "Ann") != nullptr);
  CHECK(stage.fact("likes", {"Ann", "Bo"}, "Cy").number() == 2.5);
  CHECK(stage.fact("likes", {"Ann", "Bo"}, "Bo").number() == 0);
}

TEST_CASE("hearsay does not overturn what one has seen") {
  Stage stage = played_house();
  play(stage, "Ann", "hide", {"box"});
  play(stage, "Cy", "go", {"hall"});
  play(stage, "Cy", "tell");
  CHECK(stage.fact("marble", {}, "Bo").name() == stage.name("box"));
  CHECK(stage.belief("Bo", "marble", {}, "Cy")->value.name() == stage.name("basket"));
}

TEST_CASE("a reaction sees things as the act found them, and keeps a relation in range") {
  Stage stage = played_house();
  play(stage, "Ann", "hide", {"box"});
  const std::vector<RelationChange> changes = stage.last_turn().relations;
  REQUIRE(changes == std::vector<RelationChange>{
                         {stage.name("likes"), stage.name("Bo"), stage.name("Ann"), 1, -3}});
  CHECK(changes[0].unexpected());
  CHECK(stage.agent("Bo").memory.in_mind.at(0).impression ==
        Impression{stage.name("cross"), 0.4, stage.name("basket"), stage.name("suspicious")});
  CHECK(stage.agent("Ann").memory.in_mind.empty());
}

TEST_CASE("an act that takes time has its effects later, and keeps its actor busy") {
  Stage stage = played_house();
  play(stage, "Ann", "bake");
  const Time started = stage.community().now;
  CHECK_FALSE(stage.fact("baked").truth());
  CHECK(stage.session.submit(input::Request{stage.act("Ann", "tell")}).value().obstacle ==
        Obstacle::busy);
  while (stage.all<event::Resolution>().empty()) REQUIRE(stage.step() == "waiting");
  CHECK(stage.fact("baked", {}, "Bo").truth());
  CHECK(stage.agent("Bo").memory.recent.back().time == started + 1h);
}

TEST_CASE("a story can end on an arrival") {
  Stage stage(house +
              "ends: Ann in present and Cy in present\n"
              "motives: {m: {when: self == Cy, do: go(hall), urge: 1}}");
  stage.step();
  CHECK(stage.community().ended);
}

TEST_CASE("a secret can build on earlier ones") {
  const Stage stage("{cast: {Ann: }, facts: {gold: number}, secrets: [gold = 5, gold += 1]}");
  CHECK(stage.fact("gold").number() == 6);
  CHECK(stage.fact("gold", {}, "Ann").number() == 0);
}

TEST_CASE("a story goes quiet before its time could overflow") {
  Stage stage(house + "motives: {chatter: {do: tell, urge: 0.5}}", {{"turn.lasts", "36500d"}});
  CHECK(stage.steps(200).back() == "quiet");
  CHECK(stage.community().now <= end_of_time);
}

TEST_CASE("each place has its own floor") {
  Stage stage(house + "motives: {chatter: {do: tell, urge: 0.5}}");
  stage.steps(2);
  CHECK(stage.events[0].time == stage.events[1].time);
  CHECK(stage.events[0].audience.roles == std::vector{stage.name("Ann"), stage.name("Bo")});
  CHECK(stage.events[1].audience.roles == std::vector{stage.name("Cy")});
}

}  // namespace
}  // namespace troupe::test
