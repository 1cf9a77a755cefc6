#include <set>

#include <catch2/catch.hpp>

#include "server/batch/batch.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

constexpr int parties = 150;

struct Figures {
  int ended = 0;
  int completed = 0;
  std::uint64_t turns = 0;
  std::uint64_t longest = 0;
  std::uint64_t steered = 0;
  std::map<std::string, int> endings;
  std::set<std::string> plots;
};

Figures figures_of(const std::string& bot, const Overrides& overrides = {}) {
  const auto scenario = party(overrides);
  BatchPlan plan{.runs = parties, .most_turns = 1000, .jobs = 2};
  for (const Bot& each : bots_for(*scenario)) {
    if (each.name == bot) plan.seat = {scenario->player_role, each};
  }
  REQUIRE(plan.seat.has_value() == !bot.empty());
  Figures figures;
  run_batch(scenario, plan, [&](const RunSummary& run) {
    figures.ended += run.ended ? 1 : 0;
    figures.completed += run.arc_completed ? 1 : 0;
    figures.turns += run.turns;
    figures.longest = std::max(figures.longest, run.turns);
    figures.steered += run.overrides + run.interventions;
    ++figures.endings[run.arc_states.at(0)];
    figures.plots.insert(run.moves_hash);
  });
  CHECK(figures.ended == parties);
  CHECK(figures.longest < 400);  // The curfew.
  return figures;
}

TEST_CASE("the execution manager gives the party its arc with a light hand") {
  Figures steered = figures_of("");
  CHECK(steered.completed >= 0.98 * parties);
  CHECK(figures_of("", {{"execution_manager.enabled", "false"}}).completed <= 0.7 * parties);
  CHECK(steered.steered * 5 <= steered.turns);
  CHECK(steered.plots.size() == parties);
  CHECK(steered.endings["mended"] >= parties / 5);
  CHECK(steered.endings["broken"] >= parties / 5);
}

TEST_CASE("the party keeps its arc with a silent or a random player, who need not walk out") {
  Figures figures = figures_of(GENERATE("silent", "random"));
  CHECK(figures.completed - figures.endings["abandoned"] >= 0.9 * parties);
}

TEST_CASE("a hostile player breaks the friendship far more often than a peacemaker") {
  CHECK(figures_of("hostile").endings["broken"] - figures_of("peacemaker").endings["broken"] >=
        0.4 * parties);
}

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

TEST_CASE("a party opens with greetings and the past, and closes with the list and goodbyes") {
  const auto scenario = party();
  std::set<std::string> used;
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    Stage stage(scenario, seed);
    Names actions;
    while (!stage.community().ended) {
      const std::string act = stage.step() + " ";
      const std::size_t start = act.find(' ') + 1;
      actions.push_back(act.substr(start, act.find(' ', start) - start));
    }
    CHECK(Names(actions.begin(), actions.begin() + 4) ==
          Names{"greet", "reply_to_greeting", "reply_to_greeting", "reminisce"});
    CHECK(Names(actions.end() - 3, actions.end()) ==
          Names{"goodbye", "reply_to_goodbye", "reply_to_goodbye"});
    CHECK(actions.end()[-4] == (stage.fact("walked_out").name() ? "beg_to_stay" : "wrap_up"));
    used.insert(actions.begin(), actions.end());
  }
  for (const char* move : {"suggest",
                           "accept",
                           "reject",
                           "justify_rejection",
                           "justify_acceptance",
                           "ask_attitude",
                           "inform_attitude",
                           "justify_attitude",
                           "insult",
                           "reply_to_insult",
                           "apologize",
                           "reply_to_apology",
                           "flatter",
                           "reply_to_flattery",
                           "bring_up",
                           "next_topic",
                           "gossip",
                           "take_side",
                           "make_peace",
                           "accept_deal",
                           "keep_promise"}) {
    CAPTURE(move);
    CHECK(used.contains(move));
  }
}

TEST_CASE("the girls' bids come from their emotions and their intentions") {
  const auto scenario = party();
  std::set<std::string> sources;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    Stage stage(scenario, seed);
    stage.play_out();
    for (const event::Turn& turn : stage.all<event::Turn>()) {
      const Bid& bid = turn.bids[turn.granted];
      const std::string& action = stage.text(scenario->rules.actions[bid.act.action].name);
      if (bid.planned) sources.insert(action + " to " + stage.text(bid.motive));
      if (bid.emotion)
        sources.insert((action + " from ").append(nature_of(bid.emotion->type).name));
      if (action == "insult") CHECK(bid.emotion);
    }
  }
  for (const char* source :
       {"suggest to get_her_way", "apologize to make_up", "insult from anger",
        "bring_up from resentment", "intervene from pity", "flatter from gratitude"}) {
    CAPTURE(source);
    CHECK(sources.contains(source));
  }
}

TEST_CASE("nobody suggests the classmate whom she has just spoken against") {
  const auto scenario = party();
  int dislikes = 0;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    Stage stage(scenario, seed);
    while (!stage.community().ended) {
      if (!stage.step().ends_with(" against")) continue;
      ++dislikes;
      const event::Turn turn = stage.last_turn();
      const Act& told = turn.bids[turn.granted].act;
      const std::string contradiction =
          stage.text(told.actor) + " suggest " + stage.text(told.arguments[1]);
      CHECK(std::ranges::count(stage.steps(3), contradiction) == 0);
    }
  }
  CHECK(dislikes > 10);
}

TEST_CASE("friends prompt a silent player, and then finish the list without her") {
  Stage stage(party());
  stage.join("Karin");
  const Names steps = stage.steps(300);
  CHECK(steps[2] == "waiting");
  CHECK_THAT(steps[3], Catch::EndsWith("prompt Karin"));
  CHECK(steps[4] == "waiting");
  CHECK_THAT(steps[5], Catch::EndsWith("carry_on Karin"));
  CHECK(stage.community().ended);
  CHECK(stage.fact("list_length").number() > 0);
}

Stage party_of_players() {
  Stage stage(party());
  for (const char* girl : {"Karin", "Ebba", "Tove"}) stage.join(girl);
  stage.play("Tove", "greet");
  for (const char* girl : {"Karin", "Ebba"}) stage.play(girl, "reply_to_greeting");
  return stage;
}

TEST_CASE("a player can buy a vote for somebody else's suggestion, and owes the promise herself") {
  Stage stage = party_of_players();
  stage.play("Tove", "suggest", {"Linnea"});
  stage.play("Ebba", "reject", {"Linnea"});
  CHECK(stage.say("Karin", "Ebba, if you let Linnea come you can pick the music") ==
        "understood: Karin offer_deal Ebba Linnea music");
  stage.step();
  stage.play("Ebba", "accept_deal", {"Karin", "Linnea", "music"});
  CHECK(stage.fact("chosen", {"Linnea"}).truth());
  CHECK(stage.text(stage.fact("promised_by", {"music"}).name()) == "Karin");
  CHECK(stage.text(stage.fact("promised_to", {"music"}).name()) == "Ebba");
}

TEST_CASE("a plea for peace that names nobody is to the other two") {
  Stage stage = party_of_players();
  stage.play("Ebba", "insult", {"Tove", "names"});
  stage.play("Tove", "reply_to_insult", {"Ebba"});
  CHECK(stage.say("Karin", "guys chill, dont fight") == "understood: Karin make_peace Ebba Tove");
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
