#include <catch2/catch.hpp>

#include "agents/community/auction.h"
#include "agents/community/execution_manager.h"
#include "memory/records/codec.h"
#include "server/batch/lone_run.h"
#include "server/host/scenario_cache.h"
#include "tests/support/saved.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using Catch::Contains;

Loaded party_files() { return load_scenario(shipped_story("party").value()); }

TEST_CASE("a story is the same whether its memories are committed often, seldom or never") {
  const int turns_per_commit = GENERATE(1, 7, 1000);
  Saved saved(party_files(), 4);
  while (!saved.session->community().ended) {
    saved.play(turns_per_commit);
    if (turns_per_commit > 1) saved.restart();
  }
  CHECK(state_hash(saved.session->community()) == play_alone(party(), 4, 1000).state_hash);
}

TEST_CASE("the journal replays to the same state") {
  Saved saved(party_files(), 2);
  saved.play(10);
  saved.session->submit(input::Join{Codec(saved.session->community()).name("Karin")});
  saved.play(30);
  CHECK(saved.replayed() == saved.session->community());
}

TEST_CASE("the words of episodes are indexed, whatever else shares their commit") {
  const Folder folder;
  const std::string file = folder / "troupe.db";
  Store store(file, {.episodes = GENERATE(16, 1000)});
  const auto life_of = [&](const std::string& id) {
    const Loaded story = party_files();
    StoredSession session(store, id, found_community(story.scenario, 1),
                          encode_sources(story.sources), stepped_resource(id));
    for (int turn = 0; turn < 20; ++turn) session.step();
    return session.take_changes();
  };
  store.commit(std::array{life_of("a"), life_of("b"), Changes{.community = "b", .deletes = true},
                          life_of("c")});
  sql(file, "INSERT INTO episode_words (episode_words, rank) VALUES ('integrity-check', 1)");
  CHECK(sql(file, "SELECT count(*) FROM episode_words('kitchen')") ==
        sql(file, "SELECT count(*) FROM episodes WHERE place = 'kitchen'"));
  CHECK(sql(file, "SELECT DISTINCT community FROM episodes ORDER BY 1") == "a\nc");
}

TEST_CASE("a log that is moved in the background loses nothing, and does not grow for ever") {
  Saved saved(party_files(), 1);
  saved.store->checkpoint_in_background();
  constexpr std::size_t megabyte = 1U << 20U;
  for (int commit = 0; commit < 50; ++commit) {
    saved.session->step();
    Changes changes = saved.session->take_changes();
    changes.receipt = {std::to_string(commit), 0, std::string(3 * megabyte, 'x')};
    saved.store->commit(changes);
  }
  CHECK(std::filesystem::file_size(saved.file + "-wal") < 135 * megabyte);
  const std::string before = state_hash(saved.session->community());
  saved.restart();
  CHECK(state_hash(saved.session->community()) == before);
  CHECK(sql(saved.file, "SELECT count(*) FROM receipts") == "50");
}

TEST_CASE("rehearsals leave nothing in the database") {
  Saved saved(party_files(), 1);
  saved.play(20);
  const std::string before = read_file(saved.file) + read_file(saved.file + "-wal");
  const Scene scene(saved.session->community(), 0);
  const std::vector<Bid> bids = collect_bids(scene);
  REQUIRE_FALSE(bids.empty());
  for (const Bid& bid : bids) {
    REQUIRE(rehearse(scene, bids, bid.act).performance.consequences.beat.stir.episodes.size() == 3);
  }
  CHECK((read_file(saved.file) + read_file(saved.file + "-wal") == before));
  const Changes changes = saved.session->take_changes();
  CHECK(changes.episodes.empty());
  CHECK(changes.snapshot.size() + changes.amendments.size() == 1);  // The core, as always.

  saved.play(1000);
  CHECK(sql(saved.file, "SELECT DISTINCT count(*) FROM episodes WHERE turn > 0 GROUP BY turn") ==
        "3");
  CHECK(sql(saved.file,
            "SELECT DISTINCT count(DISTINCT actor || action) FROM episodes WHERE turn > 0 GROUP BY "
            "turn") == "1");
}

const std::string feud = R"(
settings: {memory: {recent: 2, in_mind: 2, per_cue: 2}}
kinds: {feeling: [hurt, amused], topic: ["it's \"cats\"; --"]}
cast: {Ann: , Bo: }
actions:
  mock: {with: {to: cast, topic: topic}}
  joke:
  beg: {recalls: actor, obliges: [give, refuse]}
  give:
  refuse:
motives:
  be cruel: {when: self == Ann and turn < 3, do: 'mock(Bo, best(1 for x in topic))', urge: 1}
  be merry: {when: self == Bo and turn between 3 and 49, do: joke, urge: 1}
  be needy: {when: self == Ann and turn == 50, do: beg, urge: 1}
  be generous: {answering: beg, do: give, urge: 0.5}
  bear a grudge: {answering: beg, when: any(m.feeling == hurt for m in memories), do: refuse}
reactions:
  stung:
    on: mock
    when: self == to
    remember: {feeling: hurt, weight: if turn == 1 then 0.9 else 0.5, about: topic}
  tickled: {on: joke, remember: {feeling: amused, weight: 0.1}}
)";

TEST_CASE("a slight that has left working memory comes back from SQLite after a restart") {
  const bool erased = GENERATE(false, true);
  Saved saved(load_text(feud), 1);
  saved.play(50);
  if (erased) sql(saved.file, "DELETE FROM cues");
  saved.restart();
  saved.play(2);
  CHECK(sql(saved.file, "SELECT DISTINCT action FROM episodes WHERE turn = 52") ==
        (erased ? "give" : "refuse"));
}

TEST_CASE("recall gives the weightiest and then the latest") {
  Saved saved(load_text(feud), 1);
  saved.play(5);
  std::vector<std::int64_t> turns;
  for (const v1::Memory& memory : saved.of("Bo").recall({"Ann"}, 2)) {
    turns.push_back(memory.turn_number());
  }
  CHECK(turns == std::vector<std::int64_t>{1, 3});
  CHECK(saved.of("Ann").recall({"Bo"}, 9).size() == 2);  // The jokes, and not her own mocking.
}

TEST_CASE("each witness has her own view of an episode, in plain columns") {
  Saved saved(load_text(feud), 1);
  saved.play(1);
  CHECK(sql(saved.file,
            "SELECT agent, actor, action, arguments ->> 'topic', feeling, weight, reason FROM "
            "episodes") ==
        "Ann|Ann|mock|it's \"cats\"; --||0.0|\n"
        "Bo|Ann|mock|it's \"cats\"; --|hurt|0.9|stung");
}

TEST_CASE("a commit that fails writes nothing") {
  Saved saved(load_text(feud), 1);
  saved.session->step();
  const Changes changes = saved.session->take_changes();
  CHECK_THROWS(saved.store->commit(std::vector{changes, changes}));
  CHECK(sql(saved.file, "SELECT count(*) FROM episodes") == "0");
}

TEST_CASE("feelings, plans, drives, rites and memories survive a restart after every turn") {
  const Loaded loaded = load_scenario(shipped_story(GENERATE("bullying", "orient")).value());
  const std::uint64_t seed = GENERATE(1, 2);
  Saved saved(loaded, seed);
  while (!saved.session->community().ended) {
    saved.play(1);
    saved.restart();
  }
  CHECK(state_hash(saved.session->community()) ==
        play_alone(loaded.scenario, seed, 1000).state_hash);
}

TEST_CASE("the game's reports are journalled, and a failure is remembered as one") {
  Saved saved(load_text(R"(
cast: {Ann: , Bo: }
facts: {heat: number}
actions: {climb: {takes: 1m, effects: heat += 1}}
motives: {go: {when: self == Ann and turn == 0, do: climb, urge: 1}}
reactions: {ouch: {on: climb, outcome: failure, appraise: {desirability: -6}}}
)"),
              1);
  const Stage names(saved.scenario);
  saved.play(1);
  saved.session->submit(input::Finish{names.name("Ann"), true});
  saved.session->submit(input::Report{names.act("Bo", "climb"), false, {}, {{names.name("Bo")}}});
  saved.session->submit(
      input::SetFacts{{{names.key("heat"), {}, Value(7.0)}}, std::vector<Symbol>{}});
  saved.commit();
  CHECK(sql(saved.file, "SELECT agent, actor, failed, feeling FROM episodes ORDER BY 1, number") ==
        "Ann|Ann|1|distress\nBo|Ann|1|distress\nBo|Bo|0|");
  CHECK(saved.of("Ann").search({.limit = 1}).at(0).failed());

  CHECK(saved.replayed() == saved.session->community());
}

}  // namespace
}  // namespace troupe::test
