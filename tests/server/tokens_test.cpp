// What a token's bearer can see and do. Which calls she may make is in end_to_end/access_test.cpp.
#include <future>

#include <catch2/catch.hpp>

#include "tests/support/chatter.h"
#include "tests/support/hosted.h"

namespace troupe::test {
namespace {

const std::string own_events = "parent: 'communities/a' page_size: 1000 ";

TEST_CASE_METHOD(Hosted, "a token is random, is stored only as a hash, and outlasts a restart") {
  create("", chatter);
  const std::string request = "parent: 'communities/a' token { role: 'Ann' } request_id: 'r'";
  const auto token = call<v1::Token>("CreateToken", request);
  const std::string digits = token.secret().substr(token.secret().rfind('_') + 1);
  CHECK(digits.size() == 64);
  CHECK(token_for("role: 'Ann'").secret() != token.secret());
  CHECK(bytes_on_disk().find(digits) == std::string::npos);
  restart();
  CHECK(code_of("Join", "name: 'communities/a/agents/Ann'", token.secret()) == Code::ok);

  const auto retried = call<v1::Token>("CreateToken", request);
  CHECK(retried.name() == token.name());
  CHECK(retried.secret().empty());
  const auto first =
      call<v1::ListTokensResponse>("ListTokens", "parent: 'communities/a' page_size: 1");
  const auto second = call<v1::ListTokensResponse>(
      "ListTokens", "parent: 'communities/a' page_token: " + literal(first.next_page_token()));
  CHECK(second.tokens_size() == 1);
  CHECK(first.tokens(0).name() < second.tokens(0).name());
  CHECK(first.tokens(0).secret().empty());
}

TEST_CASE_METHOD(Hosted,
                 "revoking a token ends its stream, and deleting a community ends its tokens") {
  create("", chatter);
  const v1::Token token = token_for("spectator: true");
  const auto watcher = watch("parent: 'communities/a' after_sequence: 999", token.secret());
  auto waiting = std::async(std::launch::async, [&] { return next_of(*watcher).first.code; });
  call("RevokeToken", "name: " + literal(token.name()));
  CHECK(waiting.get() == Code::unauthenticated);
  CHECK(code_of("RevokeToken", "name: " + literal(token.name())) == Code::not_found);

  const std::string player = token_for("role: 'Ann'").secret();
  call("DeleteCommunity", "name: 'communities/a'");
  create("", chatter);
  CHECK(code_of("ListEvents", own_events, player) == Code::unauthenticated);
}

TEST_CASE_METHOD(Hosted, "a player sees what her role does, whatever she asks for") {
  create();
  REQUIRE(step("turns: 30").ok());
  const std::string karin = token_for("role: 'Karin'").secret();
  const auto seen = call<v1::ListEventsResponse>("ListEvents", own_events, karin).events();
  CHECK(
      texts_of(seen) ==
      texts_of(call<v1::ListEventsResponse>("ListEvents", own_events + "role: 'Karin'").events()));
  CHECK(texts_of(seen) ==
        texts_of(next_of(*watch("parent: 'communities/a'", karin)).second.events()));
  CHECK(texts_of(seen) != texts_of(events()));
  CHECK(code_of("ListEvents", own_events + "role: 'Ebba'", karin) == Code::permission_denied);
  CHECK(code_of("ListEvents", own_events + "spectator: true", karin) == Code::permission_denied);
  const auto community = call<v1::Community>("GetCommunity", "name: 'communities/a'", karin);
  CHECK_FALSE(community.has_seed());
  CHECK(community.arcs().empty());
}

TEST_CASE_METHOD(Hosted, "a spectator sees every turn, and the inside of no mind") {
  create("", GENERATE("party", "bullying", "orient", "dating"));
  REQUIRE(step("turns: 40").ok());
  const std::string token = token_for("spectator: true").secret();
  const auto seen = call<v1::ListEventsResponse>("ListEvents", own_events, token).events();
  CHECK(std::ranges::count_if(seen, &v1::Event::has_turn) == get().turn_count());
  for (const v1::Event& event : seen) {
    for (const char* field :
         {"bids {", "verdict {", "emotions {", "relation_changes {", "drive_changes {",
          "motive:", "recollection {", "thought {", "arc_step {", "intervention {", "tension:"}) {
      REQUIRE_THAT(event.ShortDebugString(), !Catch::Contains(field));
    }
  }
}

TEST_CASE_METHOD(Hosted, "a player's mistake is not answered with the story's names") {
  create("", chatter);
  const std::string search = "parent: 'communities/a/agents/Ann' about: 'catz'";
  CHECK_THAT(ask("ListMemories", search).status.message, Catch::Contains("cats"));
  CHECK(ask("ListMemories", search, token_for("role: 'Ann'").secret()).status.message ==
        "about: no name is called \"catz\"");
}

TEST_CASE_METHOD(Hosted, "a player's request ids are her own") {
  create("", chatter);
  REQUIRE(step("request_id: 'same'").ok());
  for (const std::string role : {"Ann", "Bo"}) {
    const std::string join = "name: 'communities/a/agents/" + role + "' request_id: 'same'";
    const std::string token = token_for("role: " + literal(role)).secret();
    CHECK(code_of("Join", join, token) == Code::ok);
    CHECK(code_of("Join", join, token) == Code::ok);
  }
  CHECK(std::ranges::count_if(get().roles(), &v1::Role::played) == 2);
}

TEST_CASE_METHOD(Hosted, "a token earns its calls back with time, and uses up nobody else's") {
  limits.token_rate = 2;
  restart();
  create("", chatter);
  const std::string greedy = token_for("role: 'Ann'").secret();
  const auto calls_allowed = [&](const std::string& token) {
    int calls = 0;
    while (code_of("ListEvents", own_events, token) == Code::ok) ++calls;
    return calls;
  };
  CHECK(calls_allowed(greedy) == 2 * 5);
  CHECK(calls_allowed(token_for("role: 'Bo'").secret()) == 2 * 5);
  pass(std::chrono::seconds(3));
  CHECK(calls_allowed(greedy) == 2 * 3);
  pass(std::chrono::minutes(1));
  CHECK(calls_allowed(greedy) == 2 * 5);
}

}  // namespace
}  // namespace troupe::test
