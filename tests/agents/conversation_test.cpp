#include <catch2/catch.hpp>

#include "agents/community/player.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

const std::string quiz = R"(
kinds: {topic: [cats, dogs]}
facts: {cancelled: }
cast: {Ann: , Bo: , Cy: }
actions:
  hum:
  cancel: {effects: cancelled}
  ask: {with: {to: cast, topic: topic}, obliges: reply}
  poll: {with: {topic: topic}, obliges: {replies: reply, while: not cancelled}}
  reply: {with: {to: cast, topic: topic}, only_in_reply: true}
motives:
  be polite: {answering: [ask, poll], do: 'reply(actor, topic)'}
)";

TEST_CASE("a move obliges the one addressed, whose reply bids 0.9") {
  Stage stage(quiz);
  stage.join("Ann");
  stage.play("Ann", "ask", {"Cy", "dogs"});
  CHECK(stage.step() == "Cy reply Ann dogs");
  CHECK(stage.last_turn().bids.size() == 1);
  CHECK(stage.last_turn().bids[0].amount == 0.9);
  CHECK(stage.community().places[0].conversation.debts.empty());
}

TEST_CASE("a move that is addressed to nobody obliges everyone, while its reason stands") {
  Stage stage(quiz);
  stage.join("Ann");
  stage.play("Ann", "poll", {"cats"});
  CHECK_THAT(stage.steps(2),
             Catch::UnorderedEquals(Names{"Bo reply Ann cats", "Cy reply Ann cats"}));
  stage.play("Ann", "poll", {"dogs"});
  stage.play("Ann", "cancel");
  CHECK(stage.step() == "waiting");
}

TEST_CASE("the newest debt is paid first, and an old one lapses") {
  Stage stage(quiz);
  stage.join("Ann");
  stage.play("Ann", "ask", {"Bo", "cats"});
  stage.play("Ann", "ask", {"Bo", "dogs"});
  CHECK(stage.steps(2) == Names{"Bo reply Ann dogs", "waiting"});
}

TEST_CASE("a reply must fit the move that called for it, and heads the menu") {
  Stage stage(quiz);
  stage.join("Ann");
  stage.join("Bo");
  stage.play("Ann", "ask", {"Bo", "cats"});
  for (const Names& wrong : {Names{"Ann", "dogs"}, Names{"Cy", "cats"}}) {
    const auto refusal = stage.session.submit(input::Request{stage.act("Bo", "reply", wrong)});
    CHECK(refusal.value().obstacle == Obstacle::not_called_for);
  }
  const std::vector<OpenMove> moves = open_moves(stage.community(), stage.name("Bo"));
  CHECK(moves[0].label.text == "reply: Ann, cats");
  CHECK(moves[0].is_reply);
  CHECK_FALSE(moves[1].is_reply);
}

TEST_CASE("the floor waits twice for a player who owes a reply, and then goes on without her") {
  Stage stage(quiz + R"(
  curious: {when: self == Ann and not away(Bo), do: 'ask(Bo, cats)', urge: 0.5}
  bored: {when: self == Ann and idle(Bo) == 2, do: hum, urge: 0.5}
)");
  stage.join("Bo");
  CHECK(stage.steps(6) ==
        Names{"Ann ask Bo cats", "waiting", "Ann ask Bo cats", "waiting", "Ann hum", "Ann hum"});
  CHECK(stage.all<event::Waiting>()[0].until == Time(500ms + 4s + 500ms + 30s));
  stage.play("Bo", "hum");
  CHECK(stage.steps(2) == Names{"Ann ask Bo cats", "waiting"});
}

TEST_CASE("what others do meanwhile does not restart a player's patience") {
  Stage stage(quiz);
  stage.join("Ann");
  stage.join("Bo");
  stage.play("Ann", "ask", {"Bo", "cats"});
  REQUIRE(stage.step() == "waiting");
  const std::set<WakeUp> due = stage.community().wake_ups;
  stage.join("Cy");
  CHECK(stage.community().wake_ups == due);
}

TEST_CASE("a role that its player leaves pays her debts") {
  Stage stage(quiz);
  stage.join("Ann");
  stage.join("Bo");
  stage.play("Ann", "ask", {"Bo", "cats"});
  CHECK(stage.step() == "waiting");
  stage.session.submit(input::Leave{stage.name("Bo")});
  CHECK(stage.step() == "Bo reply Ann cats");
}

TEST_CASE("a story can end on a player's silence") {
  Stage stage(quiz + "ends: away(Ann)");
  stage.join("Ann");
  CHECK(stage.steps(3) == Names{"waiting", "waiting", "ended"});
}

}  // namespace
}  // namespace troupe::test
