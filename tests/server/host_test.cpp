#include "server/host/host.h"

#include <future>

#include <catch2/catch.hpp>

#include "tests/support/files.h"
#include "tests/support/messages.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

class ManualClock final : public Clock {
 public:
  [[nodiscard]] Instant now() const override { return now_; }

  void at(Instant when, Task task) override {
    const std::scoped_lock lock(mutex_);
    alarms_.emplace(when, std::move(task));
  }

  /// Moves to the next alarm and rings it or, if there is none before `limit`, moves to that.
  bool ring_next(Instant limit) {
    std::unique_lock lock(mutex_);
    const bool due = !alarms_.empty() && alarms_.begin()->first <= limit;
    now_ = due ? std::max(now(), alarms_.begin()->first) : limit;
    if (!due) return false;
    const auto alarm = alarms_.extract(alarms_.begin());
    lock.unlock();
    alarm.mapped()();
    return true;
  }

 private:
  std::atomic<Instant> now_{};
  std::mutex mutex_;
  std::multimap<Instant, Task> alarms_;
};

class Hosted {
 public:
  Hosted() { restart(); }

  void restart() {
    host.reset();
    host.emplace(file, 2, &clock.emplace());
  }

  template <typename Response, typename Request>
  Status status_of(const std::string& text, Response& response) {
    const auto request = message<Request>(text);
    const auto finished = std::make_shared<std::promise<Status>>();
    host->call(request, response,
               [finished](const Status& status) { finished->set_value(status); });
    return finished->get_future().get();
  }

  template <typename Request, typename Response>
  Response call(const std::string& text) {
    Response response;
    const Status status = status_of<Response, Request>(text, response);
    if (!status.ok()) throw std::runtime_error(status.message);
    return response;
  }

  void create(const std::string& fields) {
    call<v1::CreateCommunityRequest, v1::Community>(
        "community_id: 'a' community { seed: 1 scenario { story: 'party' } " + fields + "}");
  }

  v1::Community get() {
    return call<v1::GetCommunityRequest, v1::Community>("name: 'communities/a'");
  }

  Status step() {
    v1::StepCommunityResponse response;
    return status_of<v1::StepCommunityResponse, v1::StepCommunityRequest>("name: 'communities/a'",
                                                                          response);
  }

  /// An alarm queues a tick, so two calls later the tick is done and has set the next alarm.
  void pass(std::chrono::milliseconds time) {
    const Clock::Instant limit = clock->now() + time;
    do {
      get();
      get();
    } while (clock->ring_next(limit));
  }

  void fail_commits() const {
    sql(file,
        "CREATE TRIGGER fault BEFORE INSERT ON episodes BEGIN SELECT raise(ABORT, 'disk trouble'); "
        "END");
  }

  Folder folder;
  std::string file = folder / "troupe.db";
  std::optional<ManualClock> clock;
  std::optional<Host> host;
};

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
  call<v1::CreateCommunityRequest, v1::Community>(
      "community_id: 'a' community { seed: 1 scenario { story: 'bullying' } clock: CLOCK_LIVE }");
  const auto mood = [&] {
    return call<v1::GetAgentRequest, v1::Agent>("name: 'communities/a/agents/John'")
        .feelings()
        .mood();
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
  call<v1::JoinRequest, v1::JoinResponse>("name: 'communities/a/agents/Karin'");
  pass(20s);
  REQUIRE(get().state() == v1::Community::STATE_WAITING);
  REQUIRE(get().turn_count() == 2);
  SECTION("she answers") {
    call<v1::ActRequest, v1::ActResponse>(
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
    CHECK_THROWS(call<v1::ActRequest, v1::ActResponse>(
        "name: 'communities/a/agents/Karin' act { action: 'greet' }"));
    CHECK(get().state_hash() == before);
    pass(19500ms);  // Nor does it put the end of the wait off.
    CHECK(get().turn_count() == 3);
  }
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
  create("");
  REQUIRE(step().ok());
  const std::string before = get().state_hash();
  while (clock->ring_next(Clock::Instant(4min))) {
  }
  CHECK(host->residents() == 1);
  // The last job lets go of the resident a moment after it has answered.
  while (host->residents() > 0) clock->ring_next(clock->now() + 1min);
  CHECK(get().state_hash() == before);
}

TEST_CASE_METHOD(Hosted, "a step that cannot be committed has not happened") {
  create("");
  const std::string before = get().state_hash();
  fail_commits();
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
  fail_commits();
  pass(3s);
  CHECK(get().turn_count() == 0);
  sql(file, "DROP TRIGGER fault");
  pass(3s);
  CHECK(get().turn_count() == 2);
}

TEST_CASE_METHOD(Hosted, "a watch does not follow its id into another community") {
  create("");
  const auto watch = host->watch(message<v1::WatchEventsRequest>("parent: 'communities/a'"));
  const auto next = [&] {
    const auto delivered = std::make_shared<std::promise<Code>>();
    watch->next([delivered](const Status& status, const auto& /*events*/) {
      delivered->set_value(status.code);
    });
    return delivered->get_future().get();
  };
  CHECK(next() == Code::ok);
  call<v1::DeleteCommunityRequest, google::protobuf::Empty>("name: 'communities/a'");
  create("");
  REQUIRE(step().ok());
  CHECK(next() == Code::not_found);
}

TEST_CASE_METHOD(Hosted, "a step for a role does not tell where the others are") {
  call<v1::CreateCommunityRequest, v1::Community>(
      "community_id: 'a' community { scenario { files { path: 'story.yaml' "
      "content: '{places: [a, b], cast: {Ann: , Bo: {at: b}}}' } } }");
  const auto seen =
      call<v1::StepCommunityRequest, v1::StepCommunityResponse>("name: 'communities/a' role: 'Bo'")
          .community();
  CHECK(seen.roles_size() == 1);
  CHECK_FALSE(seen.has_seed());
}

TEST_CASE_METHOD(Hosted, "a damaged community says so, and can be deleted") {
  create("");
  restart();
  sql(file, "DELETE FROM snapshots WHERE name = 'Ebba'");
  CHECK(step().code == Code::data_loss);
  call<v1::DeleteCommunityRequest, google::protobuf::Empty>("name: 'communities/a'");
  CHECK(step().code == Code::not_found);
  for (const char* table :
       {"scenarios", "communities", "snapshots", "journal", "events", "episodes", "cues"}) {
    CHECK(sql(file, std::string("SELECT count(*) FROM ") + table) == "0");
  }
}

}  // namespace
}  // namespace troupe::test
