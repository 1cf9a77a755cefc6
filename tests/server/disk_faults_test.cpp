// What the host does when writes, syncs and reads fail.
#include <catch2/catch.hpp>

#include "server/batch/lone_run.h"
#include "tests/support/chatter.h"
#include "tests/support/faulty_disk.h"
#include "tests/support/hosted.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using Catch::Contains;
using Fault = FaultyDisk::Fault;

class OnFaultyDisk : public FaultyDisk, public Hosted {};

TEST_CASE_METHOD(OnFaultyDisk,
                 "wherever in a commit the disk fails, the turn is refused and later played once") {
  const Fault fault = GENERATE(Fault::write, Fault::full, Fault::sync);
  const bool restarts = GENERATE(false, true);
  // Each restart compiles the story again, which takes long for the party.
  const std::string brief = chatter + "ends: chats >= 80";
  create("", restarts ? brief : "party");
  int refusals = 0;
  int spared = 0;  // It counts up through the operations of one commit, and then starts again.
  for (v1::Community before = get(); before.state() != v1::Community::STATE_ENDED; before = get()) {
    const std::string request = "request_id: 't" + std::to_string(before.turn_count()) + "'";
    fail(fault, spared++);
    const Status status = step(request);
    if (status.ok()) {
      spared = 0;
    } else {
      ++refusals;
      REQUIRE(status.code == Code::unavailable);
      REQUIRE_THAT(status.message,
                   Contains(fault == Fault::full ? "disk is full" : "disk I/O error"));
      REQUIRE(get().state_hash() == before.state_hash());
      REQUIRE(std::ssize(events()) == before.last_sequence());
    }
    if (restarts) {
      gate.reset();
      host.reset();
    }
    mend();
    if (restarts) restart();
    REQUIRE(step(request).ok());
    REQUIRE(get().turn_count() == before.turn_count() + 1);
  }
  CHECK(refusals > 15);
  const auto scenario = restarts ? compiled(load_text(brief)) : party();
  CHECK(get().state_hash() == play_alone(scenario, 1, 1000).state_hash);
  CHECK(replayed_hash() == get().state_hash());
  CHECK(sql(file, "PRAGMA integrity_check") == "ok");
}

TEST_CASE_METHOD(
    OnFaultyDisk,
    "a live community streams nothing that is not synced, and goes on when the disk does") {
  create("clock: CLOCK_LIVE");
  const std::int64_t start = get().last_sequence();
  fail(Fault::sync);
  pass(std::chrono::minutes(1));
  CHECK(next_of(*watch("parent: 'communities/a'")).second.events_size() == start);
  CHECK(mend());
  pass(std::chrono::minutes(20));
  CHECK(get().state_hash() == play_alone(party(), 1, 1000).state_hash);
}

TEST_CASE_METHOD(OnFaultyDisk, "a community that cannot be read is unavailable until it can") {
  create();
  restart();
  fail(Fault::read);
  CHECK(step().code == Code::unavailable);
  mend();
  CHECK(step().ok());
}

TEST_CASE("a migration that the disk cuts short is taken up at the next start") {
  const FaultyDisk disk;
  const Fault fault = GENERATE(Fault::full, Fault::sync);
  const std::string old = read_file(TROUPE_SOURCE_DIR "/tests/memory/schema-2.db");
  const std::string memories = "SELECT agent, number, action FROM episodes ORDER BY 1, 2";
  int refusals = 0;
  for (int spared = 0;; spared += 1 + spared / 3) {
    const Folder folder;
    const std::string file = folder.write("old.db", old);
    const std::string before = sql(file, memories);
    FaultyDisk::fail(fault, spared);
    try {
      const Store store(file);
    } catch (const std::runtime_error&) {
      ++refusals;
    }
    if (!FaultyDisk::mend()) break;
    CHECK(Store(file).load("run-1"));
    CHECK(sql(file, memories) == before);
    CHECK(sql(file, "PRAGMA integrity_check") == "ok");
  }
  CHECK(refusals >= 4);
}

}  // namespace
}  // namespace troupe::test
