// A stand-in in a story: how she bids, her orders and limits, and the handover.
#include <catch2/catch.hpp>

#include "agents/community/player.h"
#include "agents/standin/training.h"
#include "memory/records/carry_over.h"
#include "memory/records/codec.h"
#include "memory/records/snapshot.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;
using Reason = Refusal::Reason;

/// Ann's stand-in hums once in each spell, waves in half of them, and says yes to any dance.
const std::string ball = R"yaml(
import: english
cast: {Ann: {answers: {}}, Bo: , Cy: }
facts: {bowed: boolean}
actions:
  hum:
  wave:
  bow: {effects: bowed}
  ask: {with: {to: cast}, obliges: [dance, decline]}
  dance: {with: {to: cast}, only_in_reply: true}
  decline: {with: {to: cast}, only_in_reply: true}
stand_ins:
  pace: 1m
  behaviours: [hum, wave, agree, bow]
  habits: {then: {hum: 1, wave: 0.5, agree: 1}}
motives:
  idling: {behaviour: hum, do: hum, urge: 0.2}
  showing off: {behaviour: wave, do: wave, urge: 0.3}
  grovelling: {behaviour: bow, do: bow, urge: 0.3}
  delight: {behaviour: agree, answering: ask, do: dance(actor)}
  regret: {answering: ask, do: decline(actor)}
orders:
  bow: [bow]
  hum: [hum]
  dance: ["dance [with {to}]"]
  sit_out: {never: dance, say: sit out}
)yaml";

std::optional<Reason> instruct(Stage& stage, const std::string& text, bool afresh = false) {
  const auto refusal = stage.session.submit(input::Instruct{stage.name("Ann"), text, afresh});
  return refusal ? std::optional(refusal->reason) : std::nullopt;
}

std::string answer_to(Stage& stage, const std::string& suitor) {
  stage.play(suitor, "ask", {"Ann"});
  return stage.step();
}

TEST_CASE("an output is the chance of an attempt, and she starts one thing in each spell") {
  Stage stage(ball);
  stage.pass(400min);
  const Names acts = stage.acts();
  CHECK(acts.size() == Approx(400).margin(1));
  CHECK(std::ranges::count(acts, "Ann wave") == Approx(200).margin(45));
  CHECK(std::ranges::count(acts, "Ann bow") == 0);
}

TEST_CASE("a plan biases the network, or overrides it if it matters enough") {
  const auto minutes_until_bow = [](const std::string& importance, std::uint64_t seed) {
    Stage stage(
        ball + "goals: {respect: {who: Ann, succeeds: bowed, importance: " + importance + "}}", {},
        seed);
    const Names acts = stage.steps(40);
    return std::ranges::find(acts, "Ann bow") - acts.begin();
  };
  std::ptrdiff_t biased = 0;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    CHECK(minutes_until_bow("8", seed) == 0);
    biased += minutes_until_bow("4", seed);
  }
  CHECK(static_cast<double>(biased) / 30 == Approx(0.6 / 0.4).margin(0.9));
}

TEST_CASE("displeasure with high arousal is fury in the dominant, and fright in the rest") {
  const Stage stage(R"yaml(
import: stand_in
cast:
  Ann: {answers: {rain: typical, queue: fidget, order: send_back, trip: usual}}
  Bo: {answers: {rain: typical, queue: fidget, order: eat_it, trip: usual}}
opening: "{humour_of(Ann)}, {humour_of(Bo)}"
)yaml");
  CHECK(stage.all<event::Narration>().at(0).line.text == "Furious, frightened");
}

TEST_CASE("an order is carried out once, ahead of her own whims") {
  Stage stage(ball);
  REQUIRE_FALSE(instruct(stage, "please bow"));
  const Names acts = stage.steps(10);
  CHECK(acts[0] == "Ann bow");
  CHECK(std::ranges::count(acts, "Ann bow") == 1);
}

TEST_CASE("a limit holds against her network, her plans and later orders, until it is dropped") {
  Stage stage(ball +
              "goals: {respect: {who: Ann, when: turn > 1, succeeds: bowed, importance: 9}}");
  for (const char* suitor : {"Bo", "Cy"}) stage.join(suitor);
  REQUIRE_FALSE(instruct(stage, "Don't dance with Bo, and never bow"));
  CHECK(answer_to(stage, "Bo") == "Ann decline Bo");
  CHECK(answer_to(stage, "Cy") == "Ann dance Cy");
  CHECK(instruct(stage, "dance with Bo") == Reason::against_limits);
  REQUIRE_FALSE(instruct(stage, "sit out"));
  CHECK(answer_to(stage, "Cy") == "Ann decline Cy");
  stage.pass(30min);
  CHECK_FALSE(stage.fact("bowed").truth());
  CHECK(restore_snapshot(stage.community().scenario, take_snapshot(stage.community())) ==
        stage.community());

  REQUIRE_FALSE(instruct(stage, "", true));
  CHECK(answer_to(stage, "Bo") == "Ann dance Bo");
}

TEST_CASE("a limit binds the stand-in, and not her player") {
  Stage stage(ball);
  REQUIRE_FALSE(instruct(stage, "don't bow"));
  CHECK(open_moves(stage.community(), stage.name("Ann")).at(2).label.text == "bow");
  stage.join("Ann");
  stage.play("Ann", "bow");
  CHECK(stage.fact("bowed").truth());
}

TEST_CASE("instructions that are unclear or too many change nothing") {
  Stage stage(ball);
  for (int order = 0; order < 7; ++order) REQUIRE_FALSE(instruct(stage, "dance with Bo"));
  const Community before = stage.community();
  CHECK(instruct(stage, "bow and hum") == Reason::too_many_instructions);
  CHECK(instruct(stage, "juggle", true) == Reason::no_instruction);
  CHECK(instruct(stage, "don't sit out") == Reason::no_instruction);
  CHECK(instruct(stage, "") == Reason::illegible);
  CHECK(stage.session.submit(input::Instruct{stage.name("Bo"), "bow"}).value().reason ==
        Reason::no_stand_in);
  CHECK(stage.community() == before);
}

TEST_CASE("she takes over when her player leaves, and gives way when the player joins") {
  Stage stage(ball);
  stage.join("Ann");
  CHECK(stage.step() == "waiting");
  stage.take(input::Leave{stage.name("Ann")});
  CHECK_THAT(stage.step(), Catch::StartsWith("Ann "));
  CHECK(stage.all<event::Handover>().back().to_stand_in);
  CHECK(stage.session.submit(input::Request{stage.act("Ann", "bow")}).value().reason ==
        Reason::role_not_held);
  stage.join("Ann");
  CHECK(stage.step() == "waiting");
}

TEST_CASE("she takes over from a player who has dropped, and gives way to her next move") {
  Stage stage(ball);
  stage.join("Ann");
  const Names steps = stage.steps(3);
  CHECK(steps[1] == "waiting");
  CHECK_THAT(steps[2], Catch::StartsWith("Ann "));
  const Community before = stage.community();
  CHECK(stage.session.submit(input::Request{stage.act("Ann", "dance", {"Bo"})}).has_value());
  CHECK(stage.community() == before);
  stage.play("Ann", "bow");
  CHECK(stage.step() == "waiting");
}

TEST_CASE("a patch cannot drop a role whose player has only fallen silent") {
  Stage stage(ball);
  stage.join("Ann");
  stage.steps(3);
  REQUIRE(stage.agent("Ann").controller == Controller::mind);
  Losses losses;
  CHECK_THROWS_WITH(
      carry_over(stage.community(), compiled(load_text("cast: {Bo: , Cy: }")), losses),
      Catch::Contains("Ann, whom a player holds"));
}

TEST_CASE("the copies of an agent share her network, and its weights are in the journal") {
  Stage stage(ball);
  const auto profile = std::make_shared<const Profile>(
      train(stage.community().scenario->rules.stand_ins, {}, Dice(5, Purpose::training)));
  stage.take(input::Train{stage.name("Bo"), profile});
  stage.steps(5);
  CHECK(stage.agent("Bo").stand_in.value().profile == profile);
  const Codec codec(stage.community());
  const Input journalled =
      codec.decode(codec.encode(Input(input::Train{stage.name("Bo"), profile})));
  CHECK(*std::get<input::Train>(journalled).profile == *profile);
}

TEST_CASE("an order that the story forbids does not keep her from all else") {
  Stage stage(ball + "drama: {night: {never: {servility: bowed}, states: {dancing: }}}");
  REQUIRE_FALSE(instruct(stage, "bow"));
  stage.pass(10min);
  CHECK(stage.acts().size() >= 10);
  CHECK_FALSE(stage.fact("bowed").truth());
}

}  // namespace
}  // namespace troupe::test
