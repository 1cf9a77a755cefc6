#include <future>

#include <SQLiteCpp/Database.h>
#include <catch2/catch.hpp>

#include "tests/support/chatter.h"
#include "tests/support/hosted.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

void fail_commits(const std::string& file, const std::string& table = "episodes") {
  sql(file, "CREATE TRIGGER fault BEFORE INSERT ON " + table +
                " WHEN new.community = 'a' BEGIN SELECT raise(ABORT, 'disk trouble'); END");
}

TEST_CASE_METHOD(Hosted, "the live clock plays turns at their pace") {
  create("clock: CLOCK_LIVE pace: 2");
  pass(249ms);
  CHECK(get().turn_count() == 0);
  pass(1ms);  // Half of the window.
  CHECK(get().turn_count() == 1);
  pass(2249ms);
  CHECK(get().turn_count() == 1);
  pass(1ms);  // Half of a turn and a window.
  CHECK(get().turn_count() == 2);
  CHECK(step().code == Code::failed_precondition);
}

TEST_CASE_METHOD(Hosted,
                 "the live clock skips the time between episodes, and feelings fade on it") {
  call<v1::Community>(
      "CreateCommunity",
      "community_id: 'a' community { seed: 1 scenario { story: 'bullying' } clock: CLOCK_LIVE }");
  const auto mood = [&] {
    return call<v1::Agent>("GetAgent", "name: 'communities/a/agents/John'").feelings().mood();
  };
  pass(1s);
  const double insulted = mood();
  pass(2s);
  REQUIRE(get().turn_count() == 1);
  CHECK(mood() == Approx(insulted + 2 * 0.02));
  pass(20min);
  CHECK(get().state() == v1::Community::STATE_ENDED);
  CHECK(get().time().seconds() > std::chrono::seconds(24h).count());
}

TEST_CASE_METHOD(Hosted,
                 "the live clock waits for a player, and hears her one window after she acts") {
  create("clock: CLOCK_LIVE");
  call<v1::JoinResponse>("Join", "name: 'communities/a/agents/Karin'");
  pass(20s);
  REQUIRE(get().state() == v1::Community::STATE_WAITING);
  REQUIRE(get().turn_count() == 2);
  SECTION("she answers") {
    call<v1::ActResponse>("Act",
                          "name: 'communities/a/agents/Karin' act { action: 'reply_to_greeting' }");
    pass(499ms);
    CHECK(get().turn_count() == 2);
    pass(1ms);
    CHECK(sql(file, "SELECT DISTINCT actor, time_ms FROM episodes WHERE turn = 3") ==
          "Karin|20500");
  }
  SECTION("she is idle") {
    pass(20s);
    CHECK(sql(file, "SELECT DISTINCT action FROM episodes WHERE turn = 3") == "prompt");
  }
  SECTION("a refused act changes nothing") {
    const std::string before = get().state_hash();
    CHECK_THROWS(
        call<v1::ActResponse>("Act", "name: 'communities/a/agents/Karin' act { action: 'greet' }"));
    CHECK(get().state_hash() == before);
    pass(19500ms);  // Nor does it put the end of the wait off.
    CHECK(get().turn_count() == 3);
  }
}

TEST_CASE_METHOD(Hosted, "a refused call does not have a live community loaded again") {
  create("clock: CLOCK_LIVE");
  call("Join", "name: 'communities/a/agents/Karin'");
  sql(file, "DELETE FROM snapshots");
  for (int attempt = 0; attempt < 2; ++attempt)
    CHECK(code_of("Join", "name: 'communities/a/agents/Karin'") == Code::already_exists);
}

TEST_CASE_METHOD(Hosted, "a live community goes on by itself after a restart") {
  create("clock: CLOCK_LIVE");
  pass(5s);
  restart();
  CHECK(host->residents() == 1);
  pass(4500ms);
  CHECK(get().turn_count() == 3);
}

TEST_CASE_METHOD(Hosted, "an idle community is unloaded, and comes back as it was") {
  create();
  REQUIRE(step().ok());
  const std::string before = get().state_hash();
  while (clock->ring_next(Clock::Instant(4min))) {
  }
  CHECK(host->residents() == 1);
  // The last job lets go of the resident a moment after it has answered.
  while (host->residents() > 0) clock->ring_next(clock->now() + 1min);
  CHECK(get().state_hash() == before);
}

TEST_CASE_METHOD(Hosted, "a story that has ended is unloaded sooner than one that has not") {
  create();
  REQUIRE(step("turns: 1000").ok());
  const v1::Community before = get();
  REQUIRE(before.state() == v1::Community::STATE_ENDED);
  create("", "party", "b");
  while (host->residents() > 1) clock->ring_next(clock->now() + 1min);
  CHECK(clock->now() < Clock::Instant(5min));
  CHECK(get().state_hash() == before.state_hash());
}

TEST_CASE_METHOD(Hosted, "a step that cannot be committed has not happened") {
  create();
  const std::string before = get().state_hash();
  fail_commits(file);
  const Status status = step();
  CHECK(status.code == Code::unavailable);
  CHECK_THAT(status.message, Catch::Contains("disk trouble"));
  CHECK(get().state_hash() == before);
  sql(file, "DROP TRIGGER fault");
  CHECK(step().ok());
  CHECK(get().turn_count() == 1);
}

TEST_CASE_METHOD(Hosted, "a live community tries again after a commit has failed") {
  create("clock: CLOCK_LIVE");
  fail_commits(file);
  pass(3s);
  CHECK(get().turn_count() == 0);
  sql(file, "DROP TRIGGER fault");
  pass(3s);
  CHECK(get().turn_count() == 2);
}

TEST_CASE_METHOD(Hosted, "a turn that falls due just after a failed commit waits for the retry") {
  create("clock: CLOCK_LIVE");
  fail_commits(file, "journal");
  REQUIRE(code_of("Join", "name: 'communities/a/agents/Karin'") == Code::unavailable);
  sql(file, "DROP TRIGGER fault");
  pass(999ms);  // The first auction closes after 500.
  CHECK(get().turn_count() == 0);
  pass(1ms);
  CHECK(get().turn_count() == 1);
}

TEST_CASE_METHOD(Hosted, "a watch does not follow its id into another community") {
  create();
  const auto watcher = watch("parent: 'communities/a'");
  const auto next = [&] { return next_of(*watcher).first.code; };
  CHECK(next() == Code::ok);
  call<google::protobuf::Empty>("DeleteCommunity", "name: 'communities/a'");
  create();
  REQUIRE(step().ok());
  CHECK(next() == Code::not_found);
}

TEST_CASE_METHOD(Hosted, "a step for a role does not tell where the others are") {
  call<v1::Community>("CreateCommunity",
                      "community_id: 'a' community { scenario { files { path: 'story.yaml' "
                      "content: '{places: [a, b], cast: {Ann: , Bo: {at: b}}}' } } }");
  const auto seen =
      call<v1::StepCommunityResponse>("StepCommunity", "name: 'communities/a' role: 'Bo'")
          .community();
  CHECK(seen.roles_size() == 1);
  CHECK_FALSE(seen.has_seed());
}

TEST_CASE_METHOD(Hosted, "a damaged community says so, and can be deleted") {
  create();
  restart();
  sql(file, GENERATE("DELETE FROM snapshots WHERE name = 'Ebba'",
                     "UPDATE communities SET summary = x'ff'"));
  CHECK(call<v1::ListCommunitiesResponse>("ListCommunities", "").communities(0).name() ==
        "communities/a");
  CHECK(step().code == Code::data_loss);
  call<google::protobuf::Empty>("DeleteCommunity", "name: 'communities/a'");
  CHECK(step().code == Code::not_found);
}

TEST_CASE_METHOD(Hosted, "a community that fails does not touch those that share its commits") {
  const std::vector<std::string> ids{"a", "b", "c", "d"};
  for (const std::string& id : ids) create("", "party", id);
  fail_commits(file);
  std::vector<std::future<void>> players;
  players.reserve(ids.size());
  for (const std::string& id : ids) {
    players.push_back(std::async(std::launch::async, [this, id] {
      for (int turn = 0; turn < 20; ++turn) step("", id);
    }));
  }
  players.clear();
  for (const std::string& id : ids) CHECK(get(id).turn_count() == (id == "a" ? 0 : 20));
}

TEST_CASE_METHOD(Hosted, "a watcher that does not read holds nobody up, and later misses nothing") {
  create("", chatter);
  const auto slow = watch("parent: 'communities/a'");
  REQUIRE(step("turns: 500").ok());
  const std::vector<v1::Event> all = events();
  std::vector<v1::Event> seen;
  while (seen.size() < all.size()) {
    const auto [status, page] = next_of(*slow);
    REQUIRE(status.ok());
    REQUIRE(page.events_size() <= 200);
    seen.insert(seen.end(), page.events().begin(), page.events().end());
  }
  CHECK(all.size() > 400);
  CHECK(texts_of(seen) == texts_of(all));
}

TEST_CASE_METHOD(
    Hosted,
    "a community queues 1,024 calls however many watch it, and a stop does not wait for them") {
  create("", chatter);
  const auto request = message<v1::StepCommunityRequest>("name: 'communities/a'");
  std::deque<v1::StepCommunityResponse> responses;
  std::deque<std::promise<Code>> codes;
  std::vector<std::shared_ptr<Watch>> watchers;
  const auto queue_step = [&] {
    host->call(
        request, responses.emplace_back(),
        [&code = codes.emplace_back()](const Status& status) { code.set_value(status.code); });
  };
  {
    // While this holds the file, the first step cannot commit.
    SQLite::Database blocker(file, SQLite::OPEN_READWRITE);
    blocker.exec("BEGIN IMMEDIATE");
    queue_step();
    for (int count = 0; count < 1100; ++count)
      watchers.emplace_back(watch("parent: 'communities/a'"))->next([](const Status&, const auto&) {
      });
    while (codes.size() <= 1024) queue_step();
    CHECK(codes.back().get_future().get() == Code::resource_exhausted);
    host->give_up();
  }
  codes.pop_back();
  for (std::promise<Code>& code : codes)
    REQUIRE(code.get_future().get() == (&code == &codes.front() ? Code::ok : Code::unavailable));
  watchers.clear();
  gate.reset();
  host.reset();
}

TEST_CASE_METHOD(Hosted, "a gate that drains finishes the calls under way, and takes no more") {
  create("", chatter);
  auto stepping = std::async(std::launch::async, [this] {
    std::int64_t turns = 0;
    Status status;
    while ((status = step()).ok()) ++turns;
    return std::pair(turns, status.code);
  });
  while (get().turn_count() < 3) {
  }
  gate->drain(1h);
  const std::int64_t stored = host->store().summary("a").value().turn_count();
  const auto [acknowledged, code] = stepping.get();
  CHECK(code == Code::unavailable);
  CHECK(stored == acknowledged);
}

}  // namespace
}  // namespace troupe::test
