#include <catch2/catch.hpp>

#include "memory/records/codec.h"
#include "server/batch/run_summary.h"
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

const std::string village = R"yaml(
settings: {memory: {lifelike: true}, mood: {bias: 0}, arousal: {boost: 0}}
places: [green, mill]
kinds: {cue: [Thief, green, cake, steal, anger]}
cast: {Thief: , Baker: , Rival: , Miller: {at: mill}, Hermit: {at: mill}}
facts: {suspects(who): }
actions:
  steal: {with: {to: cast}}
  go: {with: {where: place}, goes_to: where}
  tell: {with: {to: cast}, recounts: m in memories if m.action == steal}
  sneeze:
  muse: {with: {cue: cue}, recalls: cue}
  think_of_yesterday: {recalls: 1d}
  rain:
  shine:
reactions:
  robbed: {on: steal, when: self == to, remember: {feeling: anger, weight: 0.8, about: cake}}
  amused: {on: steal, when: self == Rival, appraise: {desirability: 4, for_other: -6}}
  warned: {on: steal, outcome: hearsay, effects: suspects(actor)}
  wet: {on: rain, appraise: {desirability: -5}}
  warm: {on: shine, appraise: {desirability: 5}}
lines:
  tell:
    - {when: tale.source != none, say: "So {tale.source} says: {account}"}
    - "Listen, {to}. {account}"
accounts:
  steal:
    - {when: to == self, say: "{actor} robbed me on the {place}!"}
    - {when: feeling == gloating, say: "{actor} robbed {to}, and a good thing too."}
    - "{actor} robbed {to}."
)yaml";

Episode hearsay_of(const Stage& stage, const std::string& role) {
  std::vector<Episode> heard = stage.agent(role).memory.in_mind;
  std::erase_if(heard, [](const Episode& episode) { return !episode.source; });
  REQUIRE(heard.size() == 1);
  return heard[0];
}

TEST_CASE("two witnesses remember one event differently, and the absent know it only by hearsay") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  const Episode bakers = stage.agent("Baker").memory.in_mind.at(0);
  const Episode rivals = stage.agent("Rival").memory.in_mind.at(0);
  CHECK(bakers.same_event(rivals));
  CHECK(stage.text(bakers.impression.feeling) == "anger");
  CHECK(stage.text(rivals.impression.feeling) == "gloating");
  CHECK(bakers.impression.weight > rivals.impression.weight);
  CHECK(stage.agent("Miller").memory.episodes == 0);

  const auto [teller, line] =
      GENERATE(std::pair("Baker", "Listen, Miller. Thief robbed me on the green!"),
               std::pair("Rival", "Listen, Miller. Thief robbed Baker, and a good thing too."));
  stage.report("Hermit", "go", {"green"});
  stage.report(teller, "go", {"mill"});
  stage.join(teller);
  stage.play(teller, "tell", {"Miller"});
  CHECK(stage.last_turn().line.text == line);
  const Episode heard = hearsay_of(stage, "Miller");
  CHECK(heard.same_event(bakers));
  CHECK(stage.text(heard.source) == teller);
  CHECK(heard.certainty == 0.8);
  CHECK(stage.fact("suspects", {"Thief"}, "Miller").truth());
  CHECK_FALSE(stage.fact("suspects", {"Thief"}, teller).truth());
  CHECK(stage.session.submit(input::Request{stage.act(teller, "tell", {"Miller"})}));  // No news.

  stage.report("Miller", "go", {"green"});
  stage.join("Miller");
  CHECK(stage.session.submit(input::Request{stage.act("Miller", "tell", {"Thief"})}));
  stage.play("Miller", "tell", {"Hermit"});
  CHECK(stage.last_turn().line.text == std::string("So ") + teller + " says: Thief robbed Baker.");
  CHECK(hearsay_of(stage, "Hermit").certainty == Approx(0.64));
}

Names in_mind(const Stage& stage, const std::string& role) {
  Names acts;
  for (const Episode& episode : stage.agent(role).memory.in_mind)
    acts.push_back(stage.describe(episode.act));
  return acts;
}

TEST_CASE("she recalls by person, place, topic, action, feeling and time") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  stage.pass(24h);
  stage.report("Rival", "sneeze");
  REQUIRE(in_mind(stage, "Baker").empty());
  SECTION("a name") {
    stage.report("Rival", "muse", {GENERATE("Thief", "green", "cake", "steal", "anger")});
  }
  SECTION("a time") { stage.report("Rival", "think_of_yesterday"); }
  CHECK_THAT(in_mind(stage, "Baker"), Catch::VectorContains(std::string("Thief steal Baker")));
}

TEST_CASE("what has only just happened does not stand in the way of what she has to recall") {
  Stage stage(village, {{"memory.per_cue", "1"}});
  stage.report("Thief", "steal", {"Baker"});
  stage.pass(24h);
  stage.report("Thief", "rain");
  stage.report("Rival", "muse", {"Thief"});
  CHECK(in_mind(stage, "Baker") == Names{"Thief rain", "Thief steal Baker"});
}

TEST_CASE("an account keeps to the words that are true of it, however often it is told") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  stage.join("Baker");
  for (const std::string listener : {"Miller", "Hermit"}) {
    stage.report(listener, "go", {"green"});
    stage.play("Baker", "tell", {listener});
    CHECK(stage.last_turn().line.text == "Listen, " + listener + ". Thief robbed me on the green!");
  }
}

TEST_CASE("what was still in mind as she left comes back on meeting, however long after") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  stage.take(input::Report{stage.act("Thief", "go", {"mill"}), false, {}, {{stage.name("Thief")}}});
  stage.pass(24h);
  stage.report("Thief", "go", {"green"});
  stage.report("Thief", "sneeze");
  CHECK(in_mind(stage, "Baker") == Names{"Thief steal Baker"});
}

TEST_CASE("a tale does not come back as news to somebody who was there") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  stage.report("Baker", "go", {"mill"});
  stage.report("Baker", "tell", {"Miller"});
  stage.report("Miller", "go", {"green"});
  stage.join("Miller");
  REQUIRE(hearsay_of(stage, "Miller").source);
  CHECK(stage.session.submit(input::Request{stage.act("Miller", "tell", {"Rival"})}));
}

TEST_CASE("a time brings back only what happened then") {
  Stage stage(village);
  stage.report("Thief", "steal", {"Baker"});
  stage.pass(26h);
  stage.report("Rival", "think_of_yesterday");
  CHECK(in_mind(stage, "Baker").empty());
}

TEST_CASE("she recalls what suits her mood") {
  const std::string weather = GENERATE("rain", "shine");
  Stage stage(village, {{"memory.per_cue", "1"}});
  stage.report("Thief", "rain");
  stage.report("Thief", "shine");
  stage.pass(24h);
  stage.report("Rival", weather);
  stage.report("Rival", "muse", {"Thief"});
  CHECK(in_mind(stage, "Baker") == Names{"Rival " + weather, "Thief " + weather});
}

TEST_CASE("a trifle is recalled within the hour, and beyond it only if it has been gone over") {
  const auto is_recalled_after = [](std::initializer_list<Duration> waits) {
    Stage stage(village);
    stage.report("Thief", "sneeze");
    for (const Duration wait : waits) {
      stage.pass(wait);
      stage.report("Rival", "muse", {"Thief"});
    }
    return std::ranges::count(in_mind(stage, "Baker"), "Thief sneeze") > 0;
  };
  CHECK(is_recalled_after({50min}));
  CHECK_FALSE(is_recalled_after({100min}));
  CHECK(is_recalled_after({50min, 50min}));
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
