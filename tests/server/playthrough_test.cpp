#include "server/batch/playthrough.h"

#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

const std::string quiz = R"yaml(
cast: {Ann: , Bo: }
actions:
  ask: {with: {to: cast}, when: actor == Bo, obliges: [agree, refuse]}
  agree: {only_in_reply: true}
  refuse: {only_in_reply: true, manners: rude}
  hum:
motives: {curiosity: {when: self == Bo, do: ask(Ann), urge: 1}}
bots:
  boor: {likes: {refuse(rude): 3, agree: 1, hum: 100}}
  hummer: {likes: {hum: 1}, cuts_in: 1}
)yaml";

/// How often each of Ann's acts comes up in 400 turns.
std::map<std::string, int> played_by(const std::string& name) {
  Stage stage(quiz);
  const std::vector<Bot> bots = bots_for(*stage.community().scenario);
  const std::optional<Seat> seat =
      Seat{stage.name("Ann"), *std::ranges::find(bots, name, &Bot::name)};
  std::map<std::string, int> counts;
  Playthrough playthrough(stage.session, seat, [&] {
    for (const Event& event : stage.session.take_log().events) {
      const auto* turn = std::get_if<event::Turn>(&event.body);
      if (turn == nullptr) continue;
      const Act& act = turn->granted_bid().act;
      if (act.actor == seat->role) ++counts[stage.describe(act) + " " + stage.text(act.manner)];
    }
  });
  playthrough.open();
  playthrough.play_on(400);
  return counts;
}

TEST_CASE("a bot answers before all else, by the weights of its likings") {
  auto counts = played_by("boor");
  CHECK(counts.size() == 2);
  CHECK(counts["Ann refuse rude"] == Approx(150).margin(20));
  CHECK(counts["Ann agree plain"] == Approx(50).margin(20));
}

TEST_CASE(
    "the silent bot does nothing, the random one everything, and one that cuts in holds the "
    "floor") {
  CHECK(played_by("silent").empty());
  CHECK(played_by("random").size() == 4);
  CHECK(played_by("hummer") == std::map<std::string, int>{{"Ann hum plain", 399}});
}

}  // namespace
}  // namespace troupe::test
