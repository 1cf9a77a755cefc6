#include <catch2/catch.hpp>

#include "agents/community/player.h"
#include "agents/mind/appetite.h"
#include "memory/records/soundness.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using enum EmotionType;

const std::string loaf = R"(
import: [collectivist, individualist]
settings: {mood: {bias: 0}, arousal: {boost: 0}, learning: {recency: 0}}
drives: {energy: {decay: 0, start: 5}}
cast: {Ann: {rank: 0}, Peer: {rank: 0}, Elder: {rank: 3}}
known: 'met(x, y) for x in cast for y in cast'
actions:
  keep: {drives: {actor: {energy: 2}}}
  give: {with: {to: cast}, drives: {to: {energy: 2}}}
  snatch: {with: {to: cast}, drives: {actor: {energy: 2}, to: {energy: -1}}}
)";

TEST_CASE("swapping only the culture changes what she does with the last loaf") {
  const std::string story = loaf + R"(
goals:
  eat_it: {who: Ann, do: keep}
  offer_it: {who: Ann, for: x in others, do: give(x)}
)";
  const auto worth_of_giving = [](const Stage& stage, const char* to) {
    return stage.as_seen_by("Ann", [&](const Outlook& outlook) {
      return appetite_for(outlook, {stage.aim("offer_it").goal, {stage.name(to)}}).served;
    });
  };
  // The loaf eases 25 - 9 for whoever has it. She neither likes nor dislikes the others.
  Stage together(story, {{"culture", "collectivist"}, {"learning.mastery", "0"}});
  CHECK(worth_of_giving(together, "Peer") == Approx(16 * (0.9 + 0.5 * 0.1)));
  CHECK(worth_of_giving(together, "Elder") == Approx(16 * 0.95 * 1.8));
  CHECK(together.step() == "Ann give Elder");

  Stage apart(story, {{"culture", "individualist"}, {"learning.mastery", "0"}});
  CHECK(worth_of_giving(apart, "Elder") == Approx(16 * (0.1 + 0.5 * 0.9) * 1.1));
  CHECK(apart.step() == "Ann keep");
}

TEST_CASE("swapping only the culture changes who is praised and blamed, and how much") {
  const auto [culture, collectivism] =
      GENERATE(std::pair("collectivist", 0.9), std::pair("individualist", 0.1));
  Stage stage(loaf, {{"culture", culture}});
  const double gain = 0.2 * (25 - 9);
  const double loss = 0.2 * (25 - 36);
  SECTION("for taking from another") {
    stage.report("Ann", "snatch", {"Peer"});
    CHECK(stage.intensity("Elder", reproach, "Ann") == Approx((gain - loss) * collectivism));
    CHECK(stage.intensity("Ann", shame) == Approx((gain - loss) * collectivism));
    CHECK(stage.intensity("Peer", anger, "Ann") ==
          Approx((-loss + (gain - loss) * collectivism) / 2));
  }
  SECTION("for giving") {
    stage.report("Ann", "give", {"Peer"});
    CHECK(stage.intensity("Elder", admiration, "Ann") == Approx(gain * collectivism));
  }
  SECTION("but not for helping oneself at nobody's cost") {
    stage.report("Ann", "keep");
    CHECK(stage.intensity("Elder", reproach) + stage.intensity("Ann", shame) == 0);
  }
}

TEST_CASE("one gesture honours somebody of one culture, and offends somebody of another") {
  Stage stage(R"(
import: [collectivist, individualist]
drives: {affiliation: {decay: 0, start: 5}}
cast: {Ann: , Native: , Tourist: {culture: individualist}}
known: 'met(x, y) for x in cast for y in cast'
)");
  stage.report("Ann", "gesture", {"Native", "bow"});
  stage.report("Ann", "gesture", {"Tourist", "bow"});
  CHECK(stage.level("Native", Drive::affiliation) == 6);
  CHECK(stage.level("Tourist", Drive::affiliation) == 2);
  CHECK(stage.level("Ann", Drive::affiliation, "Tourist") == 6);  // She meant well.
}

TEST_CASE("the greeting has the steps of the culture, and power distance picks its form") {
  const auto greeting = [](const std::string& culture, const std::string& rank) {
    Stage stage("cast: {Ann: {rank: 0}, Bo: {rank: " + rank + R"(, drives: none}}
import: [collectivist, individualist]
drives: {affiliation: {start: 2}}
)",
                {{"culture", culture}});
    return stage.play_out();
  };
  CHECK(greeting("collectivist", "1") == Names{"Ann gesture Bo bow", "Bo gesture Ann bow"});
  CHECK(greeting("collectivist", "3") ==
        Names{"Ann gesture Bo bow", "Bo gesture Ann nod", "Ann gesture Bo bow"});
  CHECK(greeting("individualist", "3") ==
        Names{"Ann gesture Bo handshake", "Bo gesture Ann handshake"});
}

const std::string toast = R"(
settings: {mood: {bias: 0}}
places: [hall, yard]
cast: {Host: , Guest: {culture: none}, Aunt: }
kinds: {drink: [wine, water]}
facts: {toasts: number, spoiled: number, wanted: {type: number, default: 1}, briefed: }
actions: {pour: {with: {to: cast}}, sip: {with: {drink: drink}}, thank: , clap: , slip_out: {goes_to: yard}}
rituals:
  toast:
    roles: {host: cast, guest: cast}
    when: toasts + spoiled < wanted and host == Host
    effects: toasts += 1
    on_failure: spoiled += 1
cultures:
  ours:
    collectivism: 0.6
    rituals:
      toast:
        urge: "if guest == Guest and toasts + 1 == wanted or guest == Aunt and toasts + 1 < wanted then 0.5 else 0"
        known: briefed
        steps: [host: pour(guest), guest: sip(wine), guest: thank]
        join: clap
)";

TEST_CASE("a player is drawn into a ritual, is waited for, and is admired for seeing it through") {
  Stage stage(toast);
  stage.join("Guest");
  CHECK(stage.steps(2) == Names{"Host pour Guest", "waiting"});
  Names replies;
  for (const OpenMove& move : open_moves(stage.community(), stage.name("Guest"))) {
    if (move.is_reply) replies.push_back(stage.describe(move.act));
  }
  CHECK(replies == Names{"Guest sip wine", "Guest sip water"});

  stage.play("Guest", "sip", {"wine"});
  stage.play("Guest", "thank");
  CHECK(stage.fact("toasts").number() == 1);
  CHECK(stage.intensity("Aunt", admiration, "Guest") == Approx(2 * 0.8));
  CHECK(stage.all<event::Ritual>().size() == 2);
}

TEST_CASE("a player botches a ritual by a wrong step, a step too soon, leaving, or silence") {
  Stage stage(toast);
  stage.join("Guest");
  stage.steps(2);
  SECTION("wrong") { stage.play("Guest", "sip", {"water"}); }
  SECTION("too soon") { stage.play("Guest", "thank"); }
  SECTION("leaving") { stage.play("Guest", "slip_out"); }
  SECTION("silence") { stage.step(); }

  const event::Ritual end = stage.all<event::Ritual>().back();
  CHECK(end.failed);
  CHECK(stage.describe(end.act) == "Guest toast Host Guest");
  CHECK(stage.describe(end.missed.value()) == "Guest sip wine");
  CHECK(stage.fact("spoiled").number() == 1);
  CHECK(stage.intensity("Aunt", reproach, "Guest") == Approx(5 * 0.8));
  CHECK(stage.intensity("Guest", shame) == 0);  // It is not her custom.
}

TEST_CASE("a player with no role can join in, once, and that spoils nothing") {
  Stage stage(toast);
  stage.set("briefed", {}, Value(true));
  stage.join("Aunt");
  REQUIRE(stage.step() == "Host pour Guest");
  stage.play("Aunt", "clap");
  CHECK(stage.community().places[0].conversation.rite->joined == std::vector{stage.name("Aunt")});
  CHECK(
      std::ranges::none_of(open_moves(stage.community(), stage.name("Aunt")), &OpenMove::is_reply));
  CHECK(stage.steps(2) == Names{"Guest sip wine", "Guest thank"});
  CHECK(stage.fact("toasts").number() == 1);
}

TEST_CASE("a save in which a ritual waits for none of the cast is unsound") {
  Stage stage(toast);
  stage.step();
  Community tampered = stage.community();
  CHECK_NOTHROW(check_coherence(tampered));
  tampered.places[0].conversation.rite.value().steps.back().actor = stage.name("wine");
  CHECK_THROWS_WITH(check_coherence(tampered), Catch::Contains("ritual"));
}

TEST_CASE("a player can begin a ritual") {
  Stage stage(toast);
  stage.join("Host");
  stage.play("Host", "pour", {"Aunt"});
  CHECK(stage.steps(2) == Names{"Aunt sip wine", "Aunt thank"});
}

TEST_CASE("an outsider lets a ritual lapse, unless she has seen how it goes") {
  Stage stage(toast);
  SECTION("unseen") {
    CHECK(stage.play_out() == Names{"Host pour Guest", "Aunt clap"});
    CHECK(stage.fact("spoiled").number() == 1);
  }
  SECTION("seen") {
    stage.set("wanted", {}, Value(2.0));
    CHECK(stage.steps(4) ==
          Names{"Host pour Aunt", "Aunt sip wine", "Aunt thank", "Host pour Guest"});
    stage.play_out();
    CHECK(stage.fact("toasts").number() == 2);
  }
}

TEST_CASE("nobody is blamed for being busy as a ritual would begin, or for being outbid") {
  Stage stage(R"(
settings: {turn: {lasts: 15s}, auction: {frustration: 0}}
cast: {Ann: , Bo: , Cy: }
facts: {done: , spoiled: }
actions: {pour: , sip: , nap: {takes: 1m}, prattle: }
rituals: {toast: {roles: {giver: cast, taker: cast}, when: not done, effects: done, on_failure: [done, spoiled]}}
cultures: {folk: {rituals: {toast: {urge: 0.5, when: giver == Ann and taker == Bo, steps: [giver: pour, taker: sip]}}}}
motives:
  doze: {when: self == Bo and turn == 0, do: nap, urge: 1}
  butt in: {when: self == Cy and ritual == toast and turn < 6, do: prattle, urge: 1}
)");
  CHECK(stage.play_out() == Names{"Bo nap", "Ann pour", "Cy prattle", "Cy prattle", "Cy prattle",
                                  "Cy prattle", "Bo sip"});
  CHECK_FALSE(stage.fact("spoiled").truth());
}

TEST_CASE("somebody who storms out of a ritual has botched it by the next auction") {
  Stage stage(toast + R"(
reactions: {offence: {on: pour, when: self == to, appraise: {desirability: -7}}}
motives: {flee: {feeling: distress, do: slip_out, outburst: true}}
)");
  stage.pass(std::chrono::seconds(6));
  CHECK(stage.acts() == Names{"Host pour Guest", "Guest slip_out"});
  CHECK(stage.fact("spoiled").number() == 1);
}

}  // namespace
}  // namespace troupe::test
