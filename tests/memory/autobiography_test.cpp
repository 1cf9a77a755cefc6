#include <catch2/catch.hpp>

#include "memory/records/codec.h"
#include "server/batch/lone_run.h"
#include "tests/support/saved.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

const std::string long_grudge = R"yaml(
settings: {memory: {lifelike: true}}
places: [market, farm]
kinds: {remark: [weather, prices]}
cast: {Ann: , Bo: }
actions:
  mention: {with: {to: cast, remark: remark}}
  cheat: {with: {to: cast}}
  go: {with: {where: place}, goes_to: where}
  hoe:
  welcome: {with: {to: cast}}
  turn_away: {with: {to: cast}}
constants: {dishonest: true}
motives:
  chat: {when: self == Bo and turn == 0, do: "mention(Ann, weather)", urge: 1}
  deal: {when: self == Bo and turn == 1, do: cheat(Ann), urge: if dishonest then 1 else 0}
  haggle: {when: self == Bo and turn == 1, do: "mention(Ann, prices)", urge: 0.5}
  go home: {when: self == Ann and turn == 2, do: go(farm), urge: 1}
  work: {when: self == Ann and turn between 3 and 10002, do: hoe, urge: 1}
  come back: {when: self == Ann and turn == 10003, do: go(market), urge: 1}
  be civil: {when: self == Ann and turn == 10004, do: welcome(Bo), urge: 0.5}
  be cold: {when: "self == Ann and turn == 10004 and remembers(self, Bo, cheat)", do: turn_away(Bo), urge: 1}
reactions:
  cheated: {on: cheat, when: self == to, appraise: {desirability: -6, praiseworthiness: -6}}
)yaml";

TEST_CASE("a wrong done 10,000 turns and a restart ago comes back on meeting, and trivia do not") {
  const bool wronged = GENERATE(true, false);
  Saved saved(load_text(long_grudge, {{"dishonest", wronged ? "true" : "false"}}), 1);
  for (int thousand = 0; thousand < 10; ++thousand) saved.play(1000);
  saved.play(3);
  saved.restart();
  const Community& community = saved.session->community();
  const Codec codec(community);
  const auto carried_of_that_day = [&] {
    const WorkingMemory& memory = community.agent(codec.name("Ann")).memory;
    Names actions;
    for (const auto* list : {&memory.recent, &memory.in_mind}) {
      for (const Episode& episode : *list) {
        if (episode.turn <= 3) actions.push_back(codec.encode(episode.act).action());
      }
    }
    return actions;
  };
  REQUIRE(carried_of_that_day().empty());

  saved.play(2);
  CHECK(carried_of_that_day() == (wronged ? Names{"cheat"} : Names{}));
  CHECK(sql(saved.file, "SELECT DISTINCT action FROM episodes WHERE turn = 10005") ==
        (wronged ? "turn_away" : "welcome"));
  const v1::Memory small_talk = saved.of("Ann").episode(1).value();
  CHECK(small_talk.act().action() == "mention");
  CHECK(decode_time(small_talk.trace().fade_time()) < community.now);
}

const std::string routine = R"yaml(
settings: {memory: {lifelike: true}}
places: [shop, street]
cast: {Ann: , Bo: }
actions: {grumble: {lasts: 1d}, tease: , go: {with: {where: place}, goes_to: where}}
motives:
  daily: {when: self == Bo and turn < 6, do: grumble, urge: 0.5}
  see a pattern: {when: "self == Ann and often(Bo, grumble) >= 3 and turn == 6", do: tease, urge: 1}
reactions: {stung: {on: grumble, when: self == Ann and turn == 5, remember: {feeling: distress, weight: 0.7}}}
)yaml";

TEST_CASE("what happens again and again becomes general knowledge, and only the unusual is kept") {
  Saved saved(load_text(routine), 1);
  for (int day = 0; day < 7; ++day) {
    saved.play(1);
    saved.restart();
  }
  CHECK(sql(saved.file,
            "SELECT times, feeling FROM knowledge WHERE agent = 'Ann' AND action = 'grumble'") ==
        "6|distress");
  CHECK(sql(saved.file, "SELECT turn FROM episodes WHERE agent = 'Ann' AND fades_ms = time_ms") ==
        "4\n6");
  CHECK(sql(saved.file, "SELECT DISTINCT action FROM episodes WHERE turn = 7") == "tease");
}

TEST_CASE(
    "a stretch ends with the place or the quarter hour, and its three highlights last longer") {
  Saved saved(load_text(R"yaml(
settings: {memory: {lifelike: true, repeats: 99}}
places: [shop, street]
cast: {Ann: }
actions: {browse: , wait: {lasts: 15m}, go: {goes_to: street}}
motives:
  look: {do: browse, urge: 0.5}
  leave: {when: turn == 5, do: go, urge: 1}
  linger: {when: turn == 7, do: wait, urge: 1}
reactions: {r: {on: browse, when: turn < 6, remember: {feeling: joy, weight: "0.1 + 0.01 * abs(turn - 2.4)"}}}
)yaml"),
              1);
  saved.play(9);
  CHECK(sql(saved.file, "SELECT group_concat(stretch, '') FROM episodes") == "111111779");
  CHECK(sql(saved.file, "SELECT turn, json_array_length(uses_ms) FROM episodes WHERE highlight") ==
        "1|2\n4|2\n5|2");
}

TEST_CASE(
    "a lifelike memory tells the same story with a store as without, however often it commits") {
  const Loaded loaded = load_text(R"yaml(
import: [personality, collectivist]
settings: {memory: {trivia: 2m, emotion: 3, stretch: 40s, period: 1m, per_cue: 1, in_mind: 4}}
places: [a, b, c]
cast: {Ann: {neuroticism: 5}, Bo: , Cy: {extraversion: 5}, Di: , Ed: , Flo: }
actions:
  go: {with: {where: place}, goes_to: where}
  poke: {with: {to: cast}, drives: {to: {integrity: -3}}}
  hug: {with: {to: cast}, drives: {to: {integrity: 4}}, recalls: [90s, distress]}
  tell: {with: {to: cast}, recounts: m in memories}
  sit: {lasts: 15s}
motives:
  linger: {do: sit, urge: 0.4}
  roam: {for: p in place if p != here, do: go(p), urge: 0.6 * chance()}
  pay back: {for: x in others, do: poke(x), urge: "(if remembers(self, x, poke) then 0.7 else 0.6) * chance(x)"}
  be kind: {for: x in others, do: hug(x), urge: "(0.55 + 0.01 * min(often(x, hug), 10)) * chance(x)"}
  gossip: {for: x in others, do: tell(x), urge: chance(x)}
)yaml");
  const int turns_per_commit = GENERATE(1, 13, 195);
  Saved saved(loaded, 3);
  for (int turn = 0; turn < 390; turn += turns_per_commit) saved.play(turns_per_commit);
  CHECK(state_hash(saved.session->community()) == play_alone(saved.scenario, 3, 390).state_hash);
  CHECK(sql(saved.file, "SELECT count(*) > 10 FROM episodes WHERE source != ''") == "1");
}

TEST_CASE("an operator can have forgotten memories deleted, or keep only the most lasting") {
  const auto [retention, most_left] = GENERATE(std::pair(Retention{.forgotten = 0s}, 256 + 6),
                                               std::pair(Retention{.episodes = 32}, 34));
  Saved pruned(load_text(long_grudge), 1, retention);
  for (int batch = 0; batch < 20; ++batch) pruned.play(50);
  CHECK(std::stoi(sql(pruned.file, "SELECT count(*) FROM episodes WHERE agent = 'Ann'")) <=
        most_left);
  CHECK(pruned.of("Ann").search({.limit = 9, .words = "cheating"}).size() == 1);
  CHECK(sql(pruned.file,
            "SELECT count(*) FROM cues WHERE episode NOT IN (SELECT id FROM episodes)") == "0");
  CHECK_NOTHROW(
      sql(pruned.file,
          "INSERT INTO episode_words (episode_words, rank) VALUES ('integrity-check', 1)"));
}

}  // namespace
}  // namespace troupe::test
