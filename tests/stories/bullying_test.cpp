#include <catch2/catch.hpp>

#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

constexpr int seeds = 200;

/// The actions of each episode, turns and outbursts alike. An episode that recurs adds to its own.
using Week = std::map<std::string, Names>;

Week week_of(const Stage& stage) {
  Week week;
  std::string episode;
  const auto note = [&](const Act& act) {
    week[episode].push_back(stage.text(stage.community().scenario->rules.actions[act.action].name));
  };
  for (const Event& event : stage.events) {
    if (const auto* start = std::get_if<event::ChapterStart>(&event.body))
      episode = stage.text(start->name);
    if (const auto* turn = std::get_if<event::Turn>(&event.body))
      note(turn->bids[turn->granted].act);
    if (const auto* outburst = std::get_if<event::Outburst>(&event.body)) note(outburst->act);
  }
  return week;
}

bool has(const Names& actions, const std::string& action) {
  return std::ranges::count(actions, action) > 0;
}
bool confronts(const Names& actions) {
  return has(actions, "stand_up") || has(actions, "shove_back");
}

bool in_order(const Names& actions, const Names& wanted) {
  auto next = wanted.begin();
  for (const std::string& action : actions) next += next != wanted.end() && *next == action ? 1 : 0;
  return next == wanted.end();
}

template <typename Test>
double share_of_weeks(const Overrides& overrides, const Test& test) {
  const auto scenario = shipped("bullying", overrides);
  int count = 0;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    Stage stage(scenario, seed);
    stage.play_out();
    REQUIRE(stage.community().ended);
    REQUIRE(stage.all<event::Warning>().empty());
    Week week = week_of(stage);
    count += test(stage, week) ? 1 : 0;
  }
  return static_cast<double>(count) / seeds;
}

TEST_CASE("the first episode comes out as the paper tells it") {
  CHECK(share_of_weeks({}, [](const Stage&, Week& week) {
          return in_order(week["the_books"],
                          {"insult", "scatter", "tease", "pick_up", "push", "cry", "threaten"});
        }) >= 0.9);
}

TEST_CASE("without advice John thinks of fighting back, and gives it up from fear") {
  CHECK(share_of_weeks({{"advice", "none"}}, [](const Stage& stage, const Week& week) {
          const auto is_daunted = [&](const Thought& thought) {
            return thought.sort == Thought::Sort::daunted &&
                   stage.text(stage.community().scenario->rules.goals[thought.aim.goal].name) ==
                       "fight_back";
          };
          return std::ranges::any_of(stage.all<Thought>(), is_daunted) &&
                 std::ranges::none_of(
                     week, [](const auto& episode) { return confronts(episode.second); });
        }) >= 0.9);
}

TEST_CASE("after the advice to fight back John confronts Luke") {
  CHECK(share_of_weeks({{"advice", "fight_back"}}, [](const Stage&, Week& week) {
          return !confronts(week["the_books"]) && confronts(week["lunch"]);
        }) >= 0.9);
}

TEST_CASE("with only his fear threshold changed, John confronts Luke unadvised") {
  CHECK(share_of_weeks({{"advice", "none"}, {"john_fear_threshold", "3"}},
                       [](const Stage&, Week& week) { return confronts(week["the_books"]); }) >=
        0.9);
}

TEST_CASE("the other two kinds of advice lead somewhere too") {
  CHECK(share_of_weeks({{"advice", "ignore_it"}}, [](const Stage&, Week& week) {
          return has(week["lunch"], "blank");
        }) >= 0.9);
  CHECK(share_of_weeks({{"advice", "tell_someone"}}, [](const Stage&, Week& week) {
          return in_order(week["bus_stop"], {"confide", "promise"});
        }) >= 0.9);
}

TEST_CASE("John is glad of advice, but refuses what he remembers going wrong") {
  CHECK(share_of_weeks({{"advice", "fight_back"}}, [](const Stage& stage, Week& week) {
          const auto is_glad = [&](const event::Turn& turn) {
            return stage.describe(turn.bids[turn.granted].act) == "Friend advise John fight_back" &&
                   std::ranges::any_of(turn.emotions, [](const Felt& felt) {
                     return felt.emotion.type == EmotionType::satisfaction;
                   });
          };
          CHECK(std::ranges::any_of(stage.all<event::Turn>(), is_glad));
          if (has(week["lunch"], "hit")) CHECK(in_order(week["talk"], {"agree", "refuse"}));
          return has(week["talk"], "refuse");
        }) >= 0.1);
}

TEST_CASE("a grown-up can be named with any article") {
  Stage stage(shipped("bullying"));
  stage.join("Friend");
  while (stage.step() != "waiting") REQUIRE_FALSE(stage.community().ended);
  const std::string whom = GENERATE("the teacher", "a teacher", "your head", "the police");
  CHECK(stage.say("Friend", "You should tell " + whom) ==
        "understood: Friend advise John tell_someone");
}

TEST_CASE("the bullying story's first transcript is the one that is committed") {
  // After a change that is meant: scripts/run run bullying > tests/stories/bullying.txt
  CHECK(run_troupe({"run", "bullying"}).out ==
        read_file(TROUPE_SOURCE_DIR "/tests/stories/bullying.txt"));
}

}  // namespace
}  // namespace troupe::test
