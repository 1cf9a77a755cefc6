// What a typed line means with no context.
#include <catch2/catch.hpp>

#include "agents/logic/random.h"
#include "agents/understanding/senses.h"
#include "tests/support/picnic.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

/// Such as "greet; invite Niklas".
std::string sense_of(const Stage& stage, const std::string& line) {
  std::string words;
  for (const ActPattern& act : plain_sense_of(stage.community().scenario->idiom(), line).acts) {
    words += (words.empty() ? "" : "; ") + stage.describe(act).substr(1);
  }
  return words;
}

void check_senses(const std::vector<std::pair<std::string, std::string>>& cases) {
  const Stage stage(picnic);
  for (const auto& [line, sense] : cases) {
    CAPTURE(line);
    CHECK(sense_of(stage, line) == sense);
  }
}

TEST_CASE("a line is read whatever its case, accents, punctuation and endings") {
  check_senses({{"HELLO!!!", "greet"},
                {"  ...good   Evening.", "greet"},
                {"invite asa", "invite Åsa"},
                {"invite A\u030Asa", "invite Åsa"},
                {"Ｉnvíte Níklas", "invite Niklas"},
                {"inviting mary jane", "invite Mary_Jane"},
                {"bring along Nick please", "invite Niklas"},
                {"to be honest, ask Oskar", "invite Oskar"},
                {"where has my umbrella got to", "shelter"}});
}

TEST_CASE("typos, chat spelling and contractions are read as what was meant") {
  check_senses({{"invtie Nikals", "invite Niklas"},
                {"invite oscar", "invite Oskar"},
                {"heeellooo", "greet"},
                {"good mornin", "greet"},
                {"thx Bo", "thank Bo"},
                {"thank u", "thank"},
                {"you are wonderful", "thank"},
                {"You\u2019re wonderful, Cy", "thank Cy"}});
}

TEST_CASE("a short word is not taken for a slip, since it is probably another word") {
  check_senses({{"yet", ""}, {"now", ""}, {"make pie", ""}, {"task Oskar", ""}});
}

TEST_CASE("a negation gives the opposite, or nothing where there is none") {
  check_senses({{"I want Niklas there", "agree Niklas"},
                {"I don't want Niklas there", "refuse Niklas"},
                {"i really dont want niklas", "refuse Niklas"},
                {"I do not not want Niklas", "agree Niklas"},
                {"never invite Oskar", ""},
                {"do not bake a pie", ""}});
}

TEST_CASE("a line may hold several moves, and a pronoun may look back to the first") {
  check_senses({{"hello, and invite Oskar", "greet; invite Oskar"},
                {"I don't want Oskar but invite Åsa", "refuse Oskar; invite Åsa"},
                {"invite Niklas. I want him", "invite Niklas; agree Niklas"},
                {"invite Niklas. I want her", "invite Niklas; agree"},
                {"yes yes yes", "agree"}});
}

TEST_CASE("a known word among unknown ones is no move") {
  check_senses({{"how many cheers were heard in parliament", ""},
                {"invite the bank manager", ""},
                {"hello kitty lunch boxes", ""},
                {"bake Niklas", ""},
                {"{actor} ${HOME} %s", ""},
                {"Niklas", ""}});
}

TEST_CASE("a stray word costs more in a line of common words, and a bare name bears none") {
  const Stage stage(R"yaml(
cast: {Ann: }
kinds: {dish: [pie]}
actions: {ask: , enquire: , order: {with: {dish: dish}}}
typing: {common: [what, up]}
hears: {ask: what up, enquire: any news today, order: "{dish}"}
)yaml");
  CHECK(sense_of(stage, "what up") == "ask");
  CHECK(sense_of(stage, "what up trombone").empty());
  CHECK(sense_of(stage, "any news today trombone") == "enquire");
  CHECK(sense_of(stage, "pie") == "order pie");
  CHECK(sense_of(stage, "what pie").empty());
}

TEST_CASE("a phrase does not skip a word that is a move itself") {
  const Stage stage(R"yaml(
cast: {Ann: }
actions: {agree: , refuse: }
hears: {agree: that makes good sense, refuse: "no"}
)yaml");
  CHECK(sense_of(stage, "that makes trombone good sense") == "agree");
  CHECK(sense_of(stage, "that makes no good sense").empty());
}

TEST_CASE("a clause that says both yes and no gives neither") {
  const Stage stage(R"yaml(
cast: {Ann: }
actions: {agree: , refuse: }
hears: {agree: {say: quite right, opposite: refuse}, refuse: quite wrong}
)yaml");
  CHECK(sense_of(stage, "quite right quite wrong").empty());
  CHECK(sense_of(stage, "quite right. quite wrong") == "agree; refuse");
}

TEST_CASE("a character's name that is set apart from a phrase is whom the line is said to") {
  const Stage stage(R"yaml(
cast: {Ann: , Bo: }
actions: {agree: , back: {with: {friend: cast}}}
typing: {fillers: you}
hears: {agree: agree with you, back: "agree with {friend}"}
)yaml");
  CHECK(sense_of(stage, "agree with Bo") == "back Bo");
  for (const char* line : {"agree with you, Bo", "agree with you bo", "Bo, agree with you"}) {
    CAPTURE(line);
    CHECK(sense_of(stage, line) == "agree");
    CHECK(plain_sense_of(stage.community().scenario->idiom(), line).addressee == stage.name("Bo"));
  }
}

TEST_CASE("two readings that fit equally well give neither") {
  const Stage stage(picnic);
  const PlainSense sense = plain_sense_of(stage.community().scenario->idiom(), "get things going");
  CHECK(sense.acts.empty());
  CHECK(sense.rivals.size() == 2);
  CHECK(sense_of(stage, "good evening, and get things going") == "greet");
}

TEST_CASE("a story with no phrases listens for the names of its actions") {
  const Stage stage("{cast: {Ann: , Bo: }, actions: {pat_head: {with: {to: cast}}}}");
  CHECK(sense_of(stage, "Pat heads, Bo") == "pat_head Bo");
}

TEST_CASE("a story is stemmed in the language that it is written in") {
  const std::string story = "cast: {Ann: }\nactions: {dansa: }\nhears: {dansa: danserna}\n";
  CHECK(sense_of(Stage(story + "written_in: sv"), "dansen") == "dansa");
  CHECK(sense_of(Stage(story), "dansen").empty());
}

TEST_CASE("blank, huge and broken lines are illegible") {
  CHECK(illegibility_of(" \t\u00A0") == Illegibility::empty);
  CHECK(illegibility_of(std::string(1001, 'a')) == Illegibility::too_long);
  CHECK(illegibility_of(std::string(1000, 'a')) == Illegibility::none);
  CHECK(illegibility_of("caf\xE9") == Illegibility::not_utf8);
}

TEST_CASE("a line that is turned round without a plain negation is not read as its opposite") {
  const Stage stage(party());
  for (const auto& [line, sense] : std::vector<std::pair<std::string, std::string>>{
           {"invite everyone except Niklas", "reject Niklas"},
           {"I hate everyone but Niklas", "inform_attitude Niklas in_favour"},
           {"I doubt we should invite Niklas", "reject Niklas"},
           {"Oskar instead of Niklas", "suggest Oskar; reject Niklas"},
           {"Niklas? over my dead body", "reject Niklas"},
           {"I can't wait to invite Niklas", "suggest Niklas"},
           {"you should apologize", "bring_up"},
           {"sorry Ebba but Oskar can come", "accept Oskar"},
           {"are you sorry?", "bring_up"}}) {
    CAPTURE(line);
    CHECK(sense_of(stage, line) == sense);
  }
}

TEST_CASE("any jumble of words gives at most three moves, whose arguments are of the right kinds") {
  const Stage stage(party());
  const Idiom idiom = stage.community().scenario->idiom();
  const Names words{"not", "invite", "Niklas", "Ebba", "you",  "are",   "stupid", "yes",
                    "no",  "and",    ",",      "?",    "him",  "pizza", "like",   "what",
                    "I",   "sorry",  "'",      "é",    "\xFF", "{"};
  int understood = 0;
  for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
    const Dice dice(seed, Purpose::chance);
    std::string line;
    for (std::size_t at = 0, length = 1 + dice.below(seed % 10 == 0 ? 70 : 6); at < length; ++at) {
      line += words[dice.keyed(at).below(words.size())] + " ";
    }
    CAPTURE(line);
    const PlainSense sense = plain_sense_of(idiom, line);
    REQUIRE(sense.acts.size() <= 3);
    understood += sense.acts.empty() ? 0 : 1;
    for (const ActPattern& act : sense.acts) {
      for (std::size_t index = 0;
           const Parameter& parameter : idiom.actions[act.action].parameters) {
        const Symbol argument = act.arguments[index++];
        REQUIRE((!argument || idiom.directory.is(parameter.kind, argument)));
      }
    }
  }
  CHECK(understood > 50);
}

}  // namespace
}  // namespace troupe::test
