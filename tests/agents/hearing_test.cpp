// What a typed line amounts to as the talk stands, and what becomes of it.
#include <set>

#include <catch2/catch.hpp>

#include "memory/records/snapshot.h"
#include "tests/support/picnic.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

Stage picnic_with_ann() {
  Stage stage(picnic);
  stage.join("Ann");
  return stage;
}

std::string last_answer(const Stage& stage) { return stage.all<event::Display>().back().line.text; }

TEST_CASE("a typed line is played as its move, in the player's own words") {
  Stage stage = picnic_with_ann();
  CHECK(stage.say("Ann", "Invite {nick}!") == "understood: Ann invite Niklas");
  CHECK(stage.step() == "Ann invite Niklas");
  CHECK(stage.last_turn().typed);
  CHECK(stage.last_turn().line.text == "Invite {nick}!");
  stage.play("Ann", "greet");
  CHECK_FALSE(stage.last_turn().typed);
}

TEST_CASE("a bare yes or no answers what was asked") {
  Stage stage = picnic_with_ann();
  CHECK(stage.say("Ann", "yes") == "untimely: Ann agree");
  stage.report("Bo", "invite", {"Oskar"});
  CHECK(stage.say("Ann", "yes") == "understood: Ann agree Oskar");
  CHECK(stage.say("Ann", "over my dead body") == "understood: Ann refuse Oskar");
  CHECK(stage.step() == "Ann refuse Oskar");
  CHECK(stage.text(stage.last_turn().bids[0].act.manner) == "rude");
}

TEST_CASE("the same words are another move at another moment") {
  Stage stage = picnic_with_ann();
  CHECK(stage.say("Ann", "I want Oskar") == "understood: Ann invite Oskar");
  stage.report("Bo", "invite", {"Oskar"});
  CHECK(stage.say("Ann", "I want Oskar") == "understood: Ann agree Oskar");
  CHECK(stage.say("Ann", "I don't want Niklas") == "untimely: Ann refuse Niklas");
}

TEST_CASE("a pronoun is the last person discussed whom it fits") {
  Stage stage = picnic_with_ann();
  for (const char* guest : {"Niklas", "Oskar", "Åsa"}) {
    stage.report("Bo", "invite", {guest});
    stage.report("Cy", "refuse", {guest});
  }
  CHECK(stage.say("Ann", "invite him") == "understood: Ann invite Oskar");
  CHECK(stage.say("Ann", "invite her") == "understood: Ann invite Åsa");
}

TEST_CASE("a line is for whom it names, or else for who spoke last") {
  Stage stage = picnic_with_ann();
  CHECK(stage.say("Ann", "thanks") == "vague: Ann thank Bo, Ann thank Cy");
  stage.report("Cy", "greet");
  CHECK(stage.say("Ann", "thanks") == "understood: Ann thank Cy");
  CHECK(stage.say("Ann", "Bo, thank you") == "understood: Ann thank Bo");
}

TEST_CASE("two moves in a line take a turn each, and the second sees what the first did") {
  Stage stage = picnic_with_ann();
  stage.report("Bo", "invite", {"Oskar"});
  CHECK(stage.say("Ann", "no, invite Åsa") == "understood: Ann refuse Oskar, Ann invite Åsa");
  CHECK(stage.steps(2) == Names{"Ann refuse Oskar", "Ann invite Åsa"});
  CHECK(stage.last_turn().typed);
  CHECK(stage.last_turn().line.text.empty());
}

TEST_CASE("torn between two moves, a listener asks, and the next line may choose") {
  Stage stage = picnic_with_ann();
  CHECK(stage.say("Ann", "get things going") == "torn: Ann bake pie, Ann toast");
  CHECK(last_answer(stage) == R"("Bake" or "Drink a toast"?)");
  CHECK(restore_snapshot(stage.community().scenario, take_snapshot(stage.community())) ==
        stage.community());
  CHECK(stage.say("Ann", "the second one") == "understood: Ann toast");
  stage.step();
  CHECK(stage.say("Ann", "the second one") == "unknown");
}

TEST_CASE("a listener asks who is meant, and a bare name answers") {
  Stage stage = picnic_with_ann();
  CHECK_THAT(stage.say("Ann", "invite somebody"), Catch::StartsWith("vague"));
  CHECK(last_answer(stage) == "Åsa or Niklas, out of four?");
  CHECK(stage.say("Ann", "mary jane") == "understood: Ann invite Mary_Jane");
}

TEST_CASE("a fallback takes no turn, does not repeat itself, and waits for her only so often") {
  Stage stage = picnic_with_ann();
  std::set<std::string> answers;
  for (int miss = 1; miss <= 3; ++miss) {
    CHECK(stage.say("Ann", "blue trombones") == "unknown");
    answers.insert(last_answer(stage));
    CHECK(std::holds_alternative<event::Waiting>(stage.events.back().body) == (miss < 3));
  }
  CHECK(answers == std::set<std::string>{"Pardon?", "Say again?", "I give up, Ann."});
  CHECK(stage.community().turn == 0);
}

TEST_CASE("a question is waited on, even after two misses") {
  Stage stage = picnic_with_ann();
  for (const char* line : {"blue", "trombones", "invite somebody"}) stage.say("Ann", line);
  CHECK(std::holds_alternative<event::Waiting>(stage.events.back().body));
}

TEST_CASE("a move that is not open gets a word on why") {
  Stage stage = picnic_with_ann();
  CHECK(stage.say("Ann", "my umbrella") == "untimely: Ann shelter");
  CHECK(last_answer(stage) == "You cannot shelter now.");
}

TEST_CASE("typing cannot get round a never rule") {
  Stage stage(picnic + "drama: {day: {never: {him: on_table == Oskar}, states: {fine: }}}");
  stage.join("Ann");
  CHECK(stage.say("Ann", "invite Oskar") == "untimely: Ann invite Oskar");
}

TEST_CASE(
    "an illegible line, or one for a role that nobody holds, is refused and changes nothing") {
  Stage stage = picnic_with_ann();
  const Community before = stage.community();
  for (const std::string& line : Names{"", " ", std::string(100'000, 'a'), "hello \xC3"}) {
    CHECK(stage.session.submit(input::Say{stage.name("Ann"), line}).value().reason ==
          Refusal::Reason::illegible);
  }
  CHECK(stage.session.submit(input::Say{stage.name("Bo"), "hello"}).value().reason ==
        Refusal::Reason::role_not_held);
  CHECK(stage.community() == before);
}

TEST_CASE("a listener's question lapses when somebody takes a turn") {
  Stage stage = picnic_with_ann();
  CHECK_THAT(stage.say("Ann", "get things going"), Catch::StartsWith("torn"));
  stage.join("Bo");
  stage.play("Bo", "greet");
  CHECK(stage.say("Ann", "the second one") == "unknown");
}

TEST_CASE("a pronoun can be a character who was spoken of, but not one who was spoken to") {
  Stage stage(R"yaml(
import: english
cast: {Ann: , Bo: , Cy: , Di: }
actions: {praise: {with: {to: cast, who: cast}}, blame: {with: {who: cast}}}
hears: {blame: "blame {who}"}
)yaml");
  stage.join("Ann");
  stage.report("Bo", "praise", {"Di", "Cy"});
  stage.report("Di", "praise", {"Bo", "Ann"});
  CHECK(stage.say("Ann", "I blame her") == "understood: Ann blame Cy");
}

}  // namespace
}  // namespace troupe::test
