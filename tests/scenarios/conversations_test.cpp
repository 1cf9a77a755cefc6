#include <catch2/catch.hpp>

#include "agents/community/player.h"
#include "tests/support/files.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

/// The Traveller has been asked her business.
Stage at_the_gate() {
  Stage stage(read_file(TROUPE_SOURCE_DIR "/docs/examples/gate.yaml"));
  stage.join("Traveller");
  stage.play("Traveller", "greet");
  REQUIRE(stage.steps(3) == Names{"Guard reply_to_greeting", "Guard halt Traveller", "waiting"});
  return stage;
}

Names replies(const Stage& stage) {
  Names labels;
  for (const OpenMove& move : open_moves(stage.community(), stage.name("Traveller"))) {
    if (move.is_reply) labels.push_back(move.label.text);
  }
  return labels;
}

TEST_CASE("a state's choices are the replies that she owes, as far as their conditions hold") {
  Stage stage = at_the_gate();
  CHECK(replies(stage) ==
        Names{"My mother is ill, and I have her medicine.", "Would a coin help?"});
  stage.set("coins", {}, Value(0.0));
  CHECK(replies(stage) == Names{"My mother is ill, and I have her medicine."});
}

TEST_CASE("a choice can be typed in other words, or answered with a bare yes") {
  Stage stage = at_the_gate();
  CHECK(stage.say("Traveller", "look, my mum is really sick") ==
        "understood: Traveller plead_illness Guard");
  CHECK(stage.steps(3) == Names{"Traveller plead_illness Guard", "Guard doubt Traveller",
                                "Guard name_price Traveller"});
  CHECK(stage.say("Traveller", "yeah ok") == "understood: Traveller pay Guard");
  stage.step();
  CHECK(stage.community().ended);
  CHECK(stage.fact("coins").number() == 0);
}

TEST_CASE("a free move in the middle of a conversation counts, and the conversation goes on") {
  Stage stage = at_the_gate();
  stage.play("Traveller", "flatter", {"Guard", "good_company"});
  CHECK(stage.step() == "Guard reply_to_flattery Traveller");
  stage.play("Traveller", "plead_illness", {"Guard"});
  CHECK(stage.step() == "Guard relent Traveller");
}

const std::string toll = R"yaml(
cast: {Guard: , Ann: }
actions: {whistle: }
conversations:
  toll:
    between: [Guard, Ann]
    states:
      asked:
        pay: {by: Ann, say: {id: vo_1, say: "Take the coins, {to}, and be quick."}}
)yaml";

TEST_CASE("a choice with an id and a slot has its label, and can be typed") {
  Stage stage(toll);
  stage.join("Ann");
  Names labels;
  for (const OpenMove& move : open_moves(stage.community(), stage.name("Ann")))
    labels.push_back(move.label.text);
  CHECK_THAT(labels, Catch::VectorContains(std::string("Take the coins, Guard, and be quick.")));
  CHECK(stage.say("Ann", "take the coins, guard, and be quick") == "understood: Ann pay Guard");
}

TEST_CASE("beside a conversation, a story with no phrases still listens for its actions' names") {
  Stage stage(toll);
  stage.join("Ann");
  CHECK(stage.say("Ann", "whistle") == "understood: Ann whistle");
}

TEST_CASE("a state with too many choices is refused") {
  std::string story = toll;
  for (int each = 0; each < 64; ++each)
    story += "        haggle_" + std::to_string(each) + ": {by: Ann}\n";
  CHECK(load_text(story).errors.at(0).message == "a state can have 64 choices");
}

}  // namespace
}  // namespace troupe::test
