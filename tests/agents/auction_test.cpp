#include <set>

#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

const std::string talkers = R"(
traits: {eagerness: }
cast: {Ann: {eagerness: 0.75}, Bo: {eagerness: 0.5}, Cy: }
actions: {talk: , cough: }
motives:
  chat: {do: talk, urge: eagerness(self)}
)";

TEST_CASE("the highest bid wins, until frustration lifts a loser past it") {
  Stage stage(talkers);
  CHECK(stage.steps(5) == Names{"Ann talk", "Ann talk", "Ann talk", "Bo talk", "Ann talk"});
  const Bid winning = stage.all<event::Turn>()[3].bids[0];
  CHECK(winning.urge == 0.5);
  CHECK(winning.frustration == Approx(0.3));
  CHECK(winning.amount == Approx(0.8));
  CHECK(stage.last_turn().bids[1].amount == 0.5);
}

TEST_CASE("a bid stays within 0 and 1") {
  Stage stage(talkers + "  shout: {do: cough, urge: 7}");
  stage.steps(3);
  for (const Bid& bid : stage.last_turn().bids) CHECK(bid.amount == 1);
}

TEST_CASE("bidders are told who won and who else bid, and others are not") {
  Stage stage(talkers);
  stage.step();
  CHECK(stage.agent("Bo").last_auction == AuctionNews{stage.name("Ann"), {stage.name("Ann")}, 1});
  CHECK(stage.agent("Ann").last_auction == AuctionNews{stage.name("Ann"), {stage.name("Bo")}, 0});
  CHECK(stage.agent("Cy").last_auction == AuctionNews{});
}

TEST_CASE("a character can act on having been outbid") {
  Stage stage(talkers +
              "  protest: {when: outbid_by == Ann and Ann in rivals and frustration > 0, do: "
              "cough, urge: 1}");
  CHECK(stage.steps(3) == Names{"Ann talk", "Bo cough", "Ann talk"});
}

TEST_CASE("ties fall by the seed") {
  std::set<std::string> winners;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const std::string level = talkers + "  shout: {do: cough, urge: 0.9}";
    const std::string winner = Stage(level, {}, seed).step();
    CHECK(Stage(level, {}, seed).step() == winner);
    winners.insert(winner);
  }
  CHECK(winners.size() == 3);
}

TEST_CASE("an auction closes a window after the floor is free") {
  Stage stage(talkers, {{"auction.window", "2s"}, {"turn.lasts", "10s"}});
  stage.steps(2);
  CHECK(stage.events[0].time == Time(2s));
  CHECK(stage.events[1].time == Time(14s));
}

TEST_CASE("a player who asks within the window beats any bid") {
  Stage stage(talkers + "  shout: {do: talk, urge: 1}");
  stage.join("Cy");
  stage.steps(3);
  stage.play("Cy", "cough");
  CHECK(stage.last_turn().bids.size() == 3);
  CHECK(stage.last_turn().bids[0].privileged);
  CHECK(stage.step() != "Cy cough");
}

TEST_CASE("of two players, the one who loses keeps her request") {
  Stage stage(talkers);
  for (const char* role : {"Bo", "Cy"}) {
    stage.join(role);
    REQUIRE_FALSE(stage.session.submit(input::Request{stage.act(role, "cough")}));
  }
  CHECK_THAT(stage.steps(2), Catch::UnorderedEquals(Names{"Bo cough", "Cy cough"}));
}

TEST_CASE("a request that the story has moved past is dropped, and the player is told") {
  Stage stage(
      "{facts: {taken: }, cast: {Ann: , Bo: }, actions: {grab: {when: not taken, effects: "
      "taken}}}");
  for (const char* role : {"Ann", "Bo"}) {
    stage.join(role);
    REQUIRE_FALSE(stage.session.submit(input::Request{stage.act(role, "grab")}));
  }
  CHECK(stage.steps(2)[1] == "waiting");
  CHECK(stage.all<event::RequestDropped>().size() == 1);
}

TEST_CASE("a place with no bids sleeps until somebody joins") {
  Stage stage("{cast: {Ann: }, actions: {talk: }}");
  CHECK(stage.step() == "quiet");
  CHECK(stage.community().wake_ups.empty());
  stage.join("Ann");
  CHECK(stage.step() == "waiting");
}

TEST_CASE("a refused input changes nothing") {
  Stage stage(talkers);
  stage.join("Ann");
  Community community = stage.community();
  const auto reason = [&](const Input& input) {
    return advance(community, input).refusal.value().reason;
  };
  CHECK(reason(input::Join{stage.name("Ann")}) == Refusal::Reason::role_taken);
  CHECK(reason(input::Leave{stage.name("Bo")}) == Refusal::Reason::role_not_held);
  CHECK(reason(input::Request{stage.act("Bo", "talk")}) == Refusal::Reason::role_not_held);
  CHECK(reason(input::Request{stage.act("Ann", "talk", {}, "Bo")}) == Refusal::Reason::impossible);
  CHECK(community == stage.community());
}

}  // namespace
}  // namespace troupe::test
