#include <catch2/catch.hpp>

#include "memory/records/wire.h"
#include "tests/support/saved.h"

namespace troupe::test {
namespace {

Loaded shipped_files_of(const std::string& story) {
  return load_scenario(shipped_story(story).value());
}

TEST_CASE("a snapshot's lists have the bytes that Protobuf would give them") {
  const std::string story = GENERATE("party", "bullying", "orient", "dating", "town");
  Session session(found_community(shipped(story), 1));
  session.submit(input::Begin{});
  const Community& community = session.community();
  const Codec codec(community);
  for (int turn = 1; turn <= 300 && session.step() == Session::Stop::turn_played; ++turn) {
    const Agent& agent = *community.agents[community.turn % community.agents.size()];
    records::Agent record;
    codec.encode_all(agent.beliefs.all(), *record.mutable_beliefs());
    codec.encode_all(agent.memory.recent, *record.mutable_recent());
    codec.encode_all(agent.memory.in_mind, *record.mutable_in_mind());
    records::Core core;
    codec.encode_all(community.world.all(), *core.mutable_world());
    std::string bytes;
    append_beliefs(codec, agent.beliefs, records::Agent::kBeliefsFieldNumber, bytes);
    append_episodes(codec, agent.memory.recent, records::Agent::kRecentFieldNumber, bytes);
    append_episodes(codec, agent.memory.in_mind, records::Agent::kInMindFieldNumber, bytes);
    append_facts(codec, community.world, records::Core::kWorldFieldNumber, bytes);
    REQUIRE(bytes == record.SerializeAsString() + core.SerializeAsString());
  }
}

TEST_CASE("after every commit the store has the whole state, however it has been amended") {
  const std::string story = GENERATE("party", "town");
  Saved saved(shipped_files_of(story), 3);
  int most_amendments = 0;
  for (int turn = 1; turn <= 150; ++turn) {
    saved.play(1);
    const Community& community = saved.session->community();
    const StoredCommunity stored = saved.store->load("test").value();
    REQUIRE(restore_snapshot(community.scenario, stored.snapshot) == community);
    most_amendments = std::max(most_amendments,
                               std::stoi(sql(saved.file, "SELECT count(delta) FROM amendments")));
    if (turn == 100) saved.restart();
  }
  CHECK(most_amendments >= 5);
}

TEST_CASE("a story that has ended is stored whole") {
  Saved saved(shipped_files_of("bullying"), 1);
  while (!saved.session->community().ended) saved.play(1);
  CHECK(sql(saved.file, "SELECT count(delta) FROM amendments") == "0");
}

TEST_CASE("an amendment that is damaged, or of another part, is noticed") {
  Saved saved(shipped_files_of("party"), 1);
  for (int turn = 0; turn < 10; ++turn) saved.play(1);
  sql(saved.file,
      GENERATE("UPDATE amendments SET delta = x'00'",
               "UPDATE amendments SET delta = (SELECT delta FROM amendments WHERE name = 'Tove')"));
  CHECK_THROWS_AS(saved.store->load("test"), DamagedRecord);
}

}  // namespace
}  // namespace troupe::test
