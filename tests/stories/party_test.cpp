#include <catch2/catch.hpp>

#include "server/batch/lone_run.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

TEST_CASE("the party's first transcript is the one that is committed") {
  // After a change that is meant: scripts/run > tests/stories/party.txt
  CHECK(run_troupe({"run", "party"}).out ==
        read_file(TROUPE_SOURCE_DIR "/tests/stories/party.txt"));
}

TEST_CASE("the party is whole in Swedish, and has the same plot") {
  const Loaded swedish = load_scenario(shipped_story("party").value(), {{"language", "sv"}});
  CHECK(swedish.warnings.empty());
  Names untranslated;
  for (const StringRow& row : swedish.strings) {
    if (row.translation.empty()) untranslated.push_back(row.id);
  }
  CAPTURE(untranslated);
  CHECK(untranslated.empty());
  const auto english = party();
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Stage original(english, seed);
    Stage translated(compiled(swedish), seed);
    CHECK(translated.play_out() == original.play_out());
    CHECK(translated.last_turn().line.text != original.last_turn().line.text);
  }
}

TEST_CASE("a party closes with the list and goodbyes, and every insult comes from an emotion") {
  const auto scenario = party();
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    CAPTURE(seed);
    Stage stage(scenario, seed);
    stage.play_out();
    REQUIRE(stage.community().ended);
    Names actions;
    for (const event::Turn& turn : stage.all<event::Turn>()) {
      const Bid& bid = turn.granted_bid();
      actions.push_back(stage.text(scenario->rules.actions[bid.act.action].name));
      if (actions.back() == "insult") CHECK(bid.emotion);
    }
    CHECK(Names(actions.end() - 3, actions.end()) ==
          Names{"goodbye", "reply_to_goodbye", "reply_to_goodbye"});
    CHECK(actions.end()[-4] == (stage.fact("walked_out").name() ? "beg_to_stay" : "wrap_up"));
  }
}

TEST_CASE("adding wordings and names does not change the plot") {
  Sources sources = load_scenario(shipped_story("party").value()).sources;
  std::string& story = sources.files.at("story.yaml");
  story.replace(story.find("import:\n"), 8, "import:\n  - first.yaml\n");
  sources.files["first.yaml"] =
      "{kinds: {spare: [aardvark]}, lines: {suggest: \"{option}, {chance()}?\"}}";
  const RunSummary reworded = play_alone(compiled(load_scenario(sources)), 3, 1000);
  const RunSummary original = play_alone(party(), 3, 1000);
  CHECK(reworded.moves_hash == original.moves_hash);
  CHECK(reworded.state_hash != original.state_hash);
}

}  // namespace
}  // namespace troupe::test
