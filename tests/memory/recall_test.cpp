#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

const std::string village = R"yaml(
settings: {memory: {lifelike: true}, mood: {bias: 0}, arousal: {boost: 0}}
places: [green, mill]
kinds: {cue: [Thief, green, cake, steal, anger]}
cast: {Thief: , Baker: , Rival: , Miller: {at: mill}, Hermit: {at: mill}}
facts: {suspects(who): }
actions:
  steal: {with: {to: cast}}
  go: {with: {where: place}, goes_to: where}
  tell: {with: {to: cast}, recounts: m in memories if m.action == steal}
  sneeze:
  muse: {with: {cue: cue}, recalls: cue}
  think_of_yesterday: {recalls: 1d}
  rain:
  shine:
reactions:
  robbed: {on: steal, when: self == to, remember: {feeling: anger, weight: 0.8, about: cake}}
  amused: {on: steal, when: self == Rival, appraise: {desirability: 4, for_other: -6}}
  warned: {on: steal, outcome: hearsay, effects: suspects(actor)}
  wet: {on: rain, appraise: {desirability: -5}}
  warm: {on: shine, appraise: {desirability: 5}}
lines:
  tell:
    - {when: tale.source != none, say: "So {tale.source} says: {account}"}
    - "Listen, {to}. {account}"
accounts:
  steal:
    - {when: to == self, say: "{actor} robbed me on the {place}!"}
    - {when: feeling == gloating, say: "{actor} robbed {to}, and a good thing too."}
    - "{actor} robbed {to}."
)yaml";

Episode hearsay_of(const Stage& stage, const std::string& role) {
  std::vector<Episode> heard = stage.agent(role).memory.in_mind;
  std::erase_if(heard, [](const Episode& episode) { return !episode.source; });
  REQUIRE(heard.size() == 1);
  return heard[0];
}

TEST_CASE("two witnesses remember one event differently, and the absent know it only by hearsay") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  const Episode bakers = stage.agent("Baker").memory.in_mind.at(0);
  const Episode rivals = stage.agent("Rival").memory.in_mind.at(0);
  CHECK(bakers.same_event(rivals));
  CHECK(stage.text(bakers.impression.feeling) == "anger");
  CHECK(stage.text(rivals.impression.feeling) == "gloating");
  CHECK(bakers.impression.weight > rivals.impression.weight);
  CHECK(stage.agent("Miller").memory.episodes == 0);

  const auto [teller, line] =
      GENERATE(std::pair("Baker", "Listen, Miller. Thief robbed me on the green!"),
               std::pair("Rival", "Listen, Miller. Thief robbed Baker, and a good thing too."));
  stage.report("Hermit", "go", {"green"});
  stage.report(teller, "go", {"mill"});
  stage.join(teller);
  stage.play(teller, "tell", {"Miller"});
  CHECK(stage.last_turn().line.text == line);
  const Episode heard = hearsay_of(stage, "Miller");
  CHECK(heard.same_event(bakers));
  CHECK(stage.text(heard.source) == teller);
  CHECK(heard.certainty == 0.8);
  CHECK(stage.fact("suspects", {"Thief"}, "Miller").truth());
  CHECK_FALSE(stage.fact("suspects", {"Thief"}, teller).truth());
  CHECK(stage.session.submit(input::Request{stage.act(teller, "tell", {"Miller"})}));  // No news.

  stage.report("Miller", "go", {"green"});
  stage.join("Miller");
  CHECK(stage.session.submit(input::Request{stage.act("Miller", "tell", {"Thief"})}));
  stage.play("Miller", "tell", {"Hermit"});
  CHECK(stage.last_turn().line.text == std::string("So ") + teller + " says: Thief robbed Baker.");
  CHECK(hearsay_of(stage, "Hermit").certainty == Approx(0.64));
}

Names in_mind(const Stage& stage, const std::string& role) {
  Names acts;
  for (const Episode& episode : stage.agent(role).memory.in_mind)
    acts.push_back(stage.describe(episode.act));
  return acts;
}

TEST_CASE("she recalls by person, place, topic, action, feeling and time") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  stage.pass(24h);
  stage.report("Rival", "sneeze");
  REQUIRE(in_mind(stage, "Baker").empty());
  SECTION("a name") {
    stage.report("Rival", "muse", {GENERATE("Thief", "green", "cake", "steal", "anger")});
  }
  SECTION("a time") { stage.report("Rival", "think_of_yesterday"); }
  CHECK_THAT(in_mind(stage, "Baker"), Catch::VectorContains(std::string("Thief steal Baker")));
}

TEST_CASE("what has only just happened does not stand in the way of what she has to recall") {
  Stage stage(village, {{"memory.per_cue", "1"}});
  stage.report("Thief", "steal", {"Baker"});
  stage.pass(24h);
  stage.report("Thief", "rain");
  stage.report("Rival", "muse", {"Thief"});
  CHECK(in_mind(stage, "Baker") == Names{"Thief rain", "Thief steal Baker"});
}

TEST_CASE("an account keeps to the words that are true of it, however often it is told") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  stage.join("Baker");
  for (const std::string listener : {"Miller", "Hermit"}) {
    stage.report(listener, "go", {"green"});
    stage.play("Baker", "tell", {listener});
    CHECK(stage.last_turn().line.text == "Listen, " + listener + ". Thief robbed me on the green!");
  }
}

TEST_CASE("what was still in mind as she left comes back on meeting, however long after") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  stage.take(input::Report{stage.act("Thief", "go", {"mill"}), false, {}, {{stage.name("Thief")}}});
  stage.pass(24h);
  stage.report("Thief", "go", {"green"});
  stage.report("Thief", "sneeze");
  CHECK(in_mind(stage, "Baker") == Names{"Thief steal Baker"});
}

TEST_CASE("a tale does not come back as news to somebody who was there") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  stage.report("Baker", "go", {"mill"});
  stage.report("Baker", "tell", {"Miller"});
  stage.report("Miller", "go", {"green"});
  stage.join("Miller");
  REQUIRE(hearsay_of(stage, "Miller").source);
  CHECK(stage.session.submit(input::Request{stage.act("Miller", "tell", {"Rival"})}));
}

TEST_CASE("a time brings back only what happened then") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  stage.pass(26h);
  stage.report("Rival", "think_of_yesterday");
  CHECK(in_mind(stage, "Baker").empty());
}

TEST_CASE("she recalls what suits her mood") {
  const std::string weather = GENERATE("rain", "shine");
  Stage stage(village, {{"memory.per_cue", "1"}});
  stage.report("Thief", "rain");
  stage.report("Thief", "shine");
  stage.pass(24h);
  stage.report("Rival", weather);
  stage.report("Rival", "muse", {"Thief"});
  CHECK(in_mind(stage, "Baker") == Names{"Rival " + weather, "Thief " + weather});
}

TEST_CASE("a trifle is recalled within the hour, and beyond it only if it has been gone over") {
  const auto is_recalled_after = [](std::initializer_list<Duration> waits) {
    Stage stage(village);
    stage.report("Thief", "sneeze");
    for (const Duration wait : waits) {
      stage.pass(wait);
      stage.report("Rival", "muse", {"Thief"});
    }
    return std::ranges::count(in_mind(stage, "Baker"), "Thief sneeze") > 0;
  };
  CHECK(is_recalled_after({50min}));
  CHECK_FALSE(is_recalled_after({100min}));
  CHECK(is_recalled_after({50min, 50min}));
}

}  // namespace
}  // namespace troupe::test
