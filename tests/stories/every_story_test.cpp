// One harness plays every story with a random player, and checks what must hold for all of them.
#include <catch2/catch.hpp>

#include "agents/community/player.h"
#include "agents/logic/random.h"
#include "memory/records/snapshot.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

std::vector<Origin> every_story() {
  std::vector<Origin> origins;
  for (const std::string& name : shipped_story_names()) {
    origins.push_back(shipped_story(name).value());
  }
  for (const auto& file : std::filesystem::directory_iterator(TROUPE_SOURCE_DIR "/docs/examples")) {
    // That one only feels, and waits for a game to report something.
    if (file.path().stem() != "guard" && file.path().extension() == ".yaml" &&
        !file.path().stem().has_extension())
      origins.push_back(origin_on_disk(file));
  }
  return origins;
}

/// She mostly answers when she is waited for, and now and then cuts in.
void play_at_random(Stage& stage, Symbol role, bool awaited, Dice dice) {
  if (dice.keyed(1).fraction() > (awaited ? 0.8 : 0.1)) return;
  const std::vector<OpenMove> moves = open_moves(stage.community(), role);
  if (moves.empty()) return;
  const bool reply = moves[0].is_reply && dice.keyed(2).fraction() < 0.5;
  const OpenMove& move = moves[reply ? 0 : dice.keyed(3).below(moves.size())];
  Act act = move.act;
  act.manner = move.manners[dice.keyed(4).below(move.manners.size())];
  REQUIRE_FALSE(stage.session.submit(input::Request{act}));
}

void check_bounds(const Community& community) {
  const Rules& rules = community.scenario->rules;
  for (const CopyOnWrite<Agent>& agent : community.agents) {
    REQUIRE(agent->memory.recent.size() <= rules.settings.memory.recent);
    REQUIRE(agent->memory.in_mind.size() <= rules.settings.memory.in_mind);
    REQUIRE(agent->memory.general.size() <= rules.settings.memory.general);
    REQUIRE(agent->memory.sightings.size() <= rules.settings.memory.general);
    REQUIRE(agent->feelings.emotions.size() <= rules.settings.affect.held);
    REQUIRE(agent->agenda.intentions.size() <= rules.settings.planning.intentions);
    REQUIRE(std::ranges::all_of(agent->beliefs.all(), [&](const Fact& belief) {
      return Evaluator::in_range(rules.vocabulary.predicates[belief.key.predicate], belief.value) ==
             belief.value;
    }));
  }
}

void check_events(const std::vector<Event>& events) {
  for (std::size_t index = 0; index < events.size(); ++index) {
    REQUIRE(events[index].sequence == index + 1);
    REQUIRE(events[index].time >= events[index == 0 ? 0 : index - 1].time);
    if (const auto* outburst = std::get_if<event::Outburst>(&events[index].body)) {
      REQUIRE_FALSE(outburst->line.text.empty());
    }
    const auto* turn = std::get_if<event::Turn>(&events[index].body);
    if (turn == nullptr) continue;
    const Bid& granted = turn->granted_bid();
    REQUIRE(granted.verdict.finding != Verdict::Finding::forbidden);
    REQUIRE(granted.privileged == turn->bids[0].privileged);
    REQUIRE_FALSE(turn->line.text.empty());
    REQUIRE(turn->line.text.find('_') == std::string::npos);
  }
}

TEST_CASE("every story ends with no player") {
  for (const Origin& origin : every_story()) {
    CAPTURE(origin.folder, origin.main_file);
    Overrides shortening;
    if (origin.folder.ends_with("dating")) shortening = {{"days", "1"}};
    if (origin.folder.ends_with("town")) shortening = {{"days", "1"}, {"population", "10"}};
    Stage stage(compiled(load_scenario(origin, shortening)));
    stage.steps(1000);
    CHECK(stage.community().ended);
    CHECK(stage.all<event::Warning>().empty());
    check_events(stage.events);
  }
}

TEST_CASE("every story keeps the invariants under a random player") {
  for (const Origin& origin : every_story()) {
    const auto scenario = compiled(load_scenario(origin));
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
      CAPTURE(origin.folder, origin.main_file, seed);
      Stage stage(scenario, seed);
      const Symbol role = scenario->cast[seed % scenario->cast.size()].name;
      stage.join(stage.text(role));
      std::string last;
      for (std::uint64_t step = 0; step < 200 && !stage.community().ended; ++step) {
        play_at_random(stage, role, last == "waiting", Dice(seed, Purpose::chance).keyed(step));
        check_bounds(stage.community());
        REQUIRE(restore_snapshot(scenario, take_snapshot(stage.community())) == stage.community());
        last = stage.step();
      }
      check_events(stage.events);
    }
  }
}

TEST_CASE("the party ends whatever its player does") {
  const auto scenario = party();
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    CAPTURE(seed);
    Stage stage(scenario, seed);
    const Symbol role = scenario->cast[seed % 3].name;
    stage.join(stage.text(role));
    std::string last;
    std::string story;
    for (std::uint64_t step = 0; step < 1000 && !stage.community().ended; ++step) {
      play_at_random(stage, role, last == "waiting", Dice(seed, Purpose::chance).keyed(step));
      last = stage.step();
      story.append(last).append("\n");
      if (last == "quiet") FAIL(story);
    }
    REQUIRE(stage.community().ended);
    for (const char* girl : {"Karin", "Ebba", "Tove"}) {
      REQUIRE(stage.fact("insults_taken", {girl}).number() <= 3);
    }
  }
}

}  // namespace
}  // namespace troupe::test
