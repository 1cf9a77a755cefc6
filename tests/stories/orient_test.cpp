#include <map>

#include <catch2/catch.hpp>

#include "agents/community/player.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

const Names sprytes{"Abbuk", "Orrow", "Kesk", "Pim", "Fenn"};

std::shared_ptr<const Scenario> orient(const std::string& culture) {
  return shipped("orient", {{"culture", culture}});
}

TEST_CASE("the Sprytes' first transcript is the one that is committed") {
  CHECK(run_troupe({"run", "orient"}).out ==
        read_file(TROUPE_SOURCE_DIR "/tests/stories/orient.txt"));
}

/// She takes the step that is due if `careful`, and else a wrong one. Otherwise she takes the first
/// open move that she is inclined to.
std::optional<Act> choose(const Stage& stage, bool careful, const std::string& hello) {
  const Symbol visitor = stage.name("Visitor");
  const Community& community = stage.community();
  const std::vector<OpenMove> moves = open_moves(community, visitor);
  const std::optional<Rite>& rite =
      community.places[community.place_index(stage.agent("Visitor").place)].conversation.rite;
  if (rite && rite->due() == visitor) {
    for (const OpenMove& move : moves) {
      if (move.is_reply && move.act.same_deed(rite->steps.front()) == careful) return move.act;
    }
  }
  const Act greeting = stage.act("Visitor", "gesture", {"Orrow", hello});
  if (careful && !check_request(community, greeting)) return greeting;
  const Names kind{"step_up", "answer", "donate", "plead", "move_on"};
  const Names rude{"step_up", "shrug_off", "scoff", "snub", "litter", "pluck", "plead", "move_on"};
  for (const std::string& action : careful ? kind : rude) {
    for (const OpenMove& move : moves) {
      if (stage.text(community.scenario->rules.actions[move.act.action].name) == action)
        return move.act;
    }
  }
  return std::nullopt;
}

TEST_CASE("a player who keeps the customs is helped, and one who flouts them is refused") {
  const auto [culture, hello] =
      GENERATE(std::pair("collectivist", "bow"), std::pair("individualist", "handshake"));
  const auto scenario = orient(culture);
  const bool careful = GENERATE(true, false);
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    CAPTURE(seed, careful);
    Stage stage(scenario, seed);
    stage.join("Visitor");
    for (int step = 0; step < 500 && !stage.community().ended; ++step) {
      if (stage.step() != "waiting") continue;
      if (const std::optional<Act> act = choose(stage, careful, hello))
        stage.take(input::Request{*act});
    }
    CAPTURE(stage.acts());
    CHECK(stage.arc_state() == (careful ? "helped" : "refused"));
  }
}

TEST_CASE("the gardener knows of the meal only by hearsay") {
  Stage stage(orient("collectivist"));
  std::size_t heard = 0;
  while (!stage.community().ended) {
    stage.step();
    for (const Episode& episode : stage.agent("Fenn").memory.in_mind) {
      if (episode.place != stage.community().scenario->chapters[0].place) continue;
      REQUIRE(episode.source);
      ++heard;
    }
  }
  CHECK(heard > 0);
}

TEST_CASE("no two Sprytes spend their turns alike") {
  const auto scenario = orient(GENERATE("collectivist", "individualist"));
  std::map<std::string, std::map<ActionId, double>> counts;
  std::map<std::string, double> totals;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    Stage stage(scenario, seed);
    stage.play_out();
    for (const event::Turn& turn : stage.all<event::Turn>()) {
      const Act& act = turn.granted_bid().act;
      ++counts[stage.text(act.actor)][act.action];
      ++totals[stage.text(act.actor)];
    }
  }
  for (const std::string& one : sprytes) {
    for (const std::string& other : sprytes) {
      double overlap = 0;
      for (const auto& [action, count] : counts[one])
        overlap += std::min(count / totals[one], counts[other][action] / totals[other]);
      CAPTURE(one, other);
      CHECK((one == other || overlap < 0.7));
    }
  }
}

}  // namespace
}  // namespace troupe::test
