// Files of every version of the schema, and files that are refused.
#include <catch2/catch.hpp>

#include "memory/records/codec.h"
#include "server/host/scenario_cache.h"
#include "tests/support/saved.h"

namespace troupe::test {
namespace {

using Catch::Contains;

TEST_CASE("a file of the first schema opens whole, and its story goes on") {
  // Made by `troupe run party --turns 20 --db FILE`. It stands for users' files: never remake it.
  const Folder folder;
  const Store store(
      folder.write("old.db", read_file(TROUPE_SOURCE_DIR "/tests/memory/schema-1.db")));
  const StoredCommunity stored = store.load("run-1").value();
  StoredSession session(store, "run-1", ScenarioCache().compile(stored.sources), stored);
  CHECK(session.community().turn == 20);
  CHECK(store.autobiography("run-1", "Tove").search({.limit = 100}).size() == 6 + 20);
  CHECK(store.events("run-1", 0, 1000).size() == session.community().events);
  while (session.step() == Session::Stop::turn_played) {
  }
  CHECK(session.community().ended);
  // What the release that made the file printed at the end of the same story.
  CHECK(state_hash(session.community()) == "b607ed62ff9d7f8d");
}

TEST_CASE("a file of the second schema opens with its feelings and plans, and goes on") {
  // Made by `troupe run bullying --turns 6 --db FILE`. Never remake this one either.
  const Folder folder;
  const Store store(
      folder.write("old.db", read_file(TROUPE_SOURCE_DIR "/tests/memory/schema-2.db")));
  const StoredCommunity stored = store.load("run-1").value();
  StoredSession session(store, "run-1", ScenarioCache().compile(stored.sources), stored);
  const Codec codec(session.community());
  CHECK(codec.text(session.community().programme.current) == "the_books");
  CHECK_FALSE(session.community().agent(codec.name("John")).feelings.emotions.empty());
  CHECK(session.community().agent(codec.name("Luke")).agenda.intentions.at(0).plan);
  while (session.step() == Session::Stop::turn_played) {
  }
  CHECK(session.community().ended);
}

TEST_CASE("migrating a file keeps every memory and cue, and makes them searchable") {
  const Folder folder;
  const std::string old = GENERATE("schema-1.db", "schema-2.db");
  const std::string file =
      folder.write("old.db", read_file(TROUPE_SOURCE_DIR "/tests/memory/" + old));
  const std::string episodes =
      "SELECT community, agent, number, turn, time_ms, place, actor, action, arguments, manner, "
      "feeling, weight, about, reason FROM episodes ORDER BY 1, 2, 3";
  const std::string episodes_before = sql(file, episodes);
  const std::string cues_before =
      sql(file, "SELECT agent, name, weight, number FROM cues ORDER BY 1, 2, 4");
  REQUIRE_FALSE(cues_before.empty());

  const Store store(file);
  CHECK(sql(file, episodes) == episodes_before);
  CHECK(sql(file,
            "SELECT cues.agent, name, strength, number FROM cues JOIN episodes ON id = episode "
            "ORDER BY 1, 2, 4") == cues_before);
  const Autobiography life =
      store.autobiography("run-1", sql(file, "SELECT max(agent) FROM episodes"));
  const v1::Memory last = life.search({.limit = 1000}).back();
  CHECK(life.search({.limit = 1000, .words = last.act().action()}).back().number() ==
        last.number());
}

TEST_CASE("a file of the third schema opens in the middle of a rite, and goes on") {
  // Made by `troupe run docs/examples/village.yaml --turns 4 --db FILE`. Never remake it.
  const Folder folder;
  const Store store(
      folder.write("old.db", read_file(TROUPE_SOURCE_DIR "/tests/memory/schema-3.db")));
  const StoredCommunity stored = store.load("run-1").value();
  StoredSession session(store, "run-1", ScenarioCache().compile(stored.sources), stored);
  CHECK(session.community().places[0].conversation.rite);
  CHECK(session.community().agents[0]->acquaintances.size() == 2);
  CHECK_FALSE(store.autobiography("run-1", "Ada").search({.limit = 9, .words = "bowing"}).empty());
  while (session.step() == Session::Stop::turn_played) {
  }
  CHECK(session.community().ended);
}

TEST_CASE("a file of the fourth schema opens in the middle of a conversation, and goes on") {
  // Made by typing three lines into `troupe play docs/examples/gate.yaml --db FILE`. Never remake
  // it.
  const Folder folder;
  const std::string file =
      folder.write("old.db", read_file(TROUPE_SOURCE_DIR "/tests/memory/schema-4.db"));
  const Store store(file);
  CHECK(sql(file, "SELECT text FROM typed_lines WHERE result = 'unknown'") == "blue trombones");
  const StoredCommunity stored = store.load("game").value();
  StoredSession session(store, "game", ScenarioCache().compile(stored.sources), stored);
  const Symbol traveller = Codec(session.community()).name("Traveller");
  REQUIRE_FALSE(session.submit(input::Join{traveller}));
  REQUIRE_FALSE(session.submit(input::Say{traveller, "yes"}));
  session.step();
  CHECK(session.community().ended);
}

TEST_CASE("a file of the fifth schema opens with its stand-in, who keeps her limit and goes on") {
  // Made by answering a question, forbidding Ann to hum, and going away for three hours. Never
  // remake it.
  const Folder folder;
  const std::string file =
      folder.write("old.db", read_file(TROUPE_SOURCE_DIR "/tests/memory/schema-5.db"));
  const Store store(file);
  CHECK(sql(file, "SELECT DISTINCT purpose, inner_states ->> 'pleasure' < 0 FROM episodes") ==
        "appetite|1");
  const StoredCommunity stored = store.load("game").value();
  StoredSession session(store, "game", ScenarioCache().compile(stored.sources), stored);
  session.pass_time(std::chrono::hours(6), 100);
  const std::vector<Episode>& recent = session.community().agents[0]->memory.recent;
  CHECK(recent.back().time > Time(std::chrono::hours(6)));
  const Symbol appetite = Codec(session.community()).name("appetite");
  CHECK(std::ranges::count(recent, appetite, &Episode::purpose) == std::ssize(recent));
}

TEST_CASE("a file of the seventh schema opens with its amendments, and goes on") {
  // Made by running the story of `troupe new` for three turns with the seed 1. Never remake it.
  const Folder folder;
  const std::string file =
      folder.write("old.db", read_file(TROUPE_SOURCE_DIR "/tests/memory/schema-7.db"));
  const Store store(file);
  CHECK(sql(file, "SELECT count(delta) FROM amendments") == "4");
  const std::string id = sql(file, "SELECT id FROM communities");
  const StoredCommunity stored = store.load(id).value();
  StoredSession session(store, id, ScenarioCache().compile(stored.sources), stored);
  CHECK(session.community().turn == 3);
  CHECK(session.community().agents[0]->memory.recent.size() == 3);
  session.pass_time(std::chrono::hours(1), 100);
  CHECK(session.community().ended);
}

TEST_CASE("every version of the schema has a fixture, which migrates to the same tables") {
  const Folder folder;
  const Store fresh(folder / "fresh.db");
  const std::string objects = "SELECT name, sql FROM sqlite_schema ORDER BY 1";
  const int latest = std::stoi(sql(folder / "fresh.db", "PRAGMA user_version"));
  for (int version = 1; version <= latest; ++version) {
    const std::string name = "schema-" + std::to_string(version) + ".db";
    const std::string file =
        folder.write(name, read_file(TROUPE_SOURCE_DIR "/tests/memory/" + name));
    CHECK(sql(file, "PRAGMA user_version") == std::to_string(version));
    const Store store(file);
    CHECK(sql(file, objects) == sql(folder / "fresh.db", objects));
    CHECK(sql(file, "PRAGMA integrity_check") == "ok");
    CHECK(sql(file, "PRAGMA foreign_key_check").empty());
  }
}

TEST_CASE("a newer, foreign or damaged file is refused untouched") {
  const Folder folder;
  const std::string file = folder / "x.db";
  std::string expected;
  SECTION("newer") {
    { const Store store(file); }
    sql(file, "PRAGMA user_version = 99");
    expected = "schema version 99";
  }
  SECTION("foreign") {
    sql(file, "CREATE TABLE recipes (name)");
    expected = "another program's";
  }
  SECTION("no database at all") {
    folder.write("x.db", std::string(5000, 'x'));
    expected = "not a database";
  }
  const std::string old = read_file(TROUPE_SOURCE_DIR "/tests/memory/schema-2.db");
  SECTION("cut short") {
    folder.write("x.db", old.substr(0, old.size() / 2));
    expected = "damaged";
  }
  SECTION("a page overwritten") {
    folder.write("x.db", std::string(old).replace(std::size_t{4096} * 12, 4096, 4096, 'x'));
    expected = "damaged";
  }
  SECTION("a table dropped") {
    sql(folder.write("x.db", old), "DROP TABLE journal");
    expected = "journal is missing";
  }
  const std::string before = read_file(file);
  CHECK_THROWS_WITH(Store(file), Contains(expected) && Contains(file));
  CHECK((read_file(file) == before));
}

}  // namespace
}  // namespace troupe::test
