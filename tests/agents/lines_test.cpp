// Ids, the forms of names, and translations.
#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

const std::string market = R"yaml(
cast: {Ann: , Bo: }
kinds: {ware: [apple, hourglass, unicorn, berry, goose, scissors, ice_cream]}
nouns:
  Ann: {gender: she}
  goose: {plural: geese}
  scissors: {gender: they}
facts: {stock: {type: number, default: 2}}
actions: {speak: {with: {to: cast}}}
motives: {urge: {when: self == Ann, do: speak(Bo), urge: 1}}
)yaml";

Line spoken(const std::string& more, const Overrides& overrides = {}) {
  static std::shared_ptr<const Scenario> kept;  // A line points into its scenario.
  kept = compiled(load_text(market + more, overrides));
  Stage stage(kept);
  stage.step();
  return stage.last_turn().line;
}

TEST_CASE("articles, plurals, pronouns and lists come out right") {
  const auto [wording, text] = GENERATE(table<std::string, std::string>({
      {"{apple.a}, {hourglass.a}, {unicorn.a}, {scissors.a}, {Bo.a}",
       "An apple, an hourglass, a unicorn, some scissors, Bo"},
      {"Take {ice_cream.the}.", "Take the ice cream."},
      {"No {x.plural for x in [berry, hourglass, goose]}.", "No berries, hourglasses and geese."},
      {"{Ann.he} sold {Bo.him} {apple.his} core.", "She sold them its core."},
      {"{Ann.he} {Ann|is|is|is|are}, {Bo.he} {Bo|is|is|is|are}.", "She is, they are."},
      {"{stock} {stock|egg|eggs}, {stock - 1} {stock - 1|egg|eggs}", "Two eggs, one egg"},
      {"{x for x in cast} {x for x in cast|is|are} here.", "Ann and Bo are here."},
  }));
  CHECK(spoken("lines: {speak: \"" + wording + "\"}").text == text);
}

TEST_CASE("an id stays with its wording, wherever it is moved and whatever is added") {
  const std::string id = spoken("lines: {speak: 'Hello, {to}.'}").wording->id;
  CHECK_THAT(id, Catch::Matches(R"(lines\.speak\.[0-9a-f]{8})"));
  CHECK(spoken("\n\nlines: {speak: [{when: turn > 5, say: Later.}, 'Hello, {to}.']}").wording->id ==
        id);
  CHECK(spoken("lines: {speak: 'Hi, {to}.'}").wording->id != id);
  CHECK(spoken("lines: {speak: {id: vo_17, say: 'Hi, {to}.'}}").wording->id == "vo_17");
}

TEST_CASE("a line carries what went into each slot, and the ids of its phrases") {
  const Line line = spoken(
      "lines: {speak: '{offer(goose)}, {to}?'}\nphrases: {offer(x): {id: offer, say: '{stock} "
      "{x.plural}'}}");
  CHECK(line.text == "Two geese, Bo?");
  REQUIRE(line.fillings.size() == 2);
  CHECK(line.fillings[0].phrase->id == "offer");
  CHECK(line.fillings[0].fillings.at(0).number == 2);
  CHECK(line.fillings[0].fillings.at(1).text == "geese");
  CHECK(line.fillings[1].names.size() == 1);
}

const std::string translated = R"yaml(
lines: {speak: {id: cry, say: "{stock} of {x.the for x in [apple, goose]}, {to}!"}}
translations:
  sv:
    cry: "{to}, {stock} av {x.the for x in [apple, goose]}!"
    names.apple.text: äpple
    names.apple.the: äpplet
    names.goose.text: gås
    names.goose.the: gåsen
  pl:
    cry: "{stock|gęś|gęsi|gęsi!} {stock + 3|gęś|gęsi|gęsi!}"
)yaml";

TEST_CASE("a translation has its own order, names, numbers, lists and plurals, under the same id") {
  CHECK(spoken(translated).text == "Two of the apple and the goose, Bo!");
  const Line swedish = spoken(translated, {{"language", "sv"}});
  CHECK(swedish.text == "Bo, två av äpplet och gåsen!");
  CHECK(swedish.wording->id == "cry");
  CHECK(spoken(translated, {{"language", "pl"}}).text == "Gęsi gęsi!");
}

TEST_CASE(
    "a translation of a line that has changed gets a warning, and the line is said as written") {
  const std::string story =
      "lines: {speak: Hello.}\ntranslations: {sv: {lines.speak.00000000: Hej.}}";
  CHECK_THAT(load_text(market + story, {{"language", "sv"}}).warnings.at(0).message,
             Catch::Contains("no line has the id"));
  CHECK(spoken(story, {{"language", "sv"}}).text == "Hello.");
}

TEST_CASE("a line with no translation is wholly in the story's own language") {
  const std::string story = R"yaml(
lines: {speak: "{stock} of {x.the for x in [apple, goose]}!"}
translations: {sv: {names.apple.text: äpple}}
)yaml";
  CHECK(spoken(story, {{"language", "sv"}}).text == "Two of the apple and the goose!");
}

}  // namespace
}  // namespace troupe::test
