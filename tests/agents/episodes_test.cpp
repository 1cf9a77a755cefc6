#include <catch2/catch.hpp>

#include "agents/community/player.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

const std::string school = R"(
places: [yard, hall]
cast: {Ann: , Bo: , Cy: }
facts: {waved(who): , sunny: }
actions:
  wave: {when: actor != Cy and not waved(actor), effects: waved(actor)}
  nap: {when: actor == Bo and episode == noon, takes: 1h}
motives: {greet: {do: wave, urge: "if self == Ann then 0.9 else 0.5"}}
reactions: {glad: {on: wave, when: self != actor, appraise: {desirability: 8}}}
episodes:
  morning: {place: yard, cast: [Ann, Bo], opening: Dawn., closing: A bell.}
  never: {when: sunny and not sunny}
  noon:
    after: 4h
    times: 2
    place: hall
    cast: {Ann: , Bo: if played(noon) == 2 then here else none, Cy: }
    effects: [sunny, not waved(Ann)]
    ends: turns_in_episode == 1
)";

TEST_CASE("episodes follow each other with their own cast, and the story ends after the last") {
  Stage stage(school);
  CHECK(stage.play_out() == Names{"Ann wave", "Bo wave", "Ann wave", "Ann wave"});
  CHECK(stage.community().ended);
  std::vector<std::pair<std::string, std::size_t>> played;
  for (const event::ChapterStart& start : stage.all<event::ChapterStart>())
    played.emplace_back(stage.text(start.name), start.cast.size());
  CHECK(played == decltype(played){{"morning", 2}, {"noon", 2}, {"noon", 3}});
  CHECK(stage.all<event::Narration>().at(0).line.text == "Dawn.");
  CHECK(stage.all<event::Narration>().at(1).line.text == "A bell.");
}

TEST_CASE("an episode's closing is told in its own place, wherever its last actor has gone") {
  Stage stage(R"(
places: [yard, hall]
cast: {Ann: , Bo: }
facts: {left: boolean}
actions: {go: {when: not left, effects: left, goes_to: hall}}
motives: {restless: {do: go, urge: 1}}
episodes: {morning: {place: yard, closing: A bell.}}
)");
  stage.play_out();
  const auto closing = std::ranges::find_if(stage.events, [](const Event& event) {
    return std::holds_alternative<event::Narration>(event.body);
  });
  REQUIRE(closing != stage.events.end());
  CHECK(stage.text(closing->place) == "yard");
}

TEST_CASE("memories carry across, feelings fade, and those offstage learn nothing") {
  Stage stage(school);
  stage.steps(3);
  CHECK(stage.community().now.time_since_epoch() > 4h);
  CHECK(stage.agent("Ann").memory.in_mind.size() == 1);
  CHECK(stage.intensity("Ann", EmotionType::joy) == 0);
  CHECK(stage.agent("Cy").memory.episodes == 1);
  CHECK(stage.fact("sunny", {}, "Cy").truth());
  CHECK_FALSE(stage.fact("sunny", {}, "Bo").truth());
  CHECK(check_request(stage.community(), stage.act("Bo", "wave"))->obstacle == Obstacle::offstage);
}

TEST_CASE("an episode waits for a player only if there is something that she can do") {
  Stage stage(school);
  const std::string role = GENERATE("Bo", "Cy");
  stage.join(role);
  CHECK((std::ranges::count(stage.play_out(), "waiting") > 0) == (role == "Bo"));
  CHECK(stage.community().ended);
}

TEST_CASE("an act that is still under way fails when its episode ends") {
  Stage stage(school);
  stage.steps(3);
  stage.join("Bo");
  stage.take(input::Wake{});
  stage.play("Bo", "nap");
  stage.play_out();
  CHECK(stage.all<event::Resolution>().at(0).failed);
  CHECK_FALSE(stage.agent("Bo").undertaking);
}

TEST_CASE("an episode with nobody in it still ends") {
  Stage stage(
      "cast: {Ann: }\nepisodes: {empty: {cast: {Ann: if played(empty) > 9 then here else none}, "
      "times: 3}}");
  CHECK(stage.step() == "ended");
}

TEST_CASE("a wording that one episode has used is not fresh in the next") {
  Stage stage(school + "lines: {wave: [A, B, C, D]}");
  stage.play_out();
  std::set<std::string> lines;
  for (const event::Turn& turn : stage.all<event::Turn>()) lines.insert(turn.line.text);
  CHECK(lines.size() == 4);
}

}  // namespace
}  // namespace troupe::test
