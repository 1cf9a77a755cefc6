#include <catch2/catch.hpp>

#include "agents/logic/random.h"
#include "tests/support/files.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using Catch::Contains;

const std::string sound = R"(cast: {Ann: , Ebba: }
relations: {likes: {range: [-3, 3]}}
facts: {heat: number, lit: boolean}
events: {storm: }
)";

TEST_CASE("a diagnostic gives the file, line, column, excerpt and a hint") {
  CHECK(load_text("relations: {likes: }\ncast:\n  Ebba:\n  Åsa:\n    likes: {Åsa: 1, Eba: 2}\n")
            .report() ==
        "story.yaml:5:21: error: nobody and nothing is called \"Eba\"\n"
        "    5 |     likes: {Åsa: 1, Eba: 2}\n"
        "      |                     ^ did you mean \"Ebba\"?\n");
}

TEST_CASE("a mistake inside an expression is located however the text is written") {
  const auto [yaml, line, column] = GENERATE(table<std::string, std::size_t, std::size_t>({
      {"ends: lit and heet > 1", 5, 15},
      {"ends: \"lit and heet > 1\"", 5, 16},
      {"ends: >\n  lit\n  and heet > 1", 7, 7},
      {"ends: lit\n  and heet > 1", 6, 7},
      {"opening: It is {heet} degrees", 5, 17},
  }));
  const Loaded loaded = load_text(sound + yaml);
  REQUIRE(loaded.errors.size() == 1);
  CHECK(std::pair(loaded.errors[0].line, loaded.errors[0].column) == std::pair(line, column));
}

TEST_CASE("all the mistakes come at once, in order and without echoes") {
  const Loaded loaded = load_text(sound + R"(titel: x
definitions: {hot: heet > 1}
actions:
  wave: {when: hot, when: lit, effect: lit}
motives: {greet: {do: wav, urge: hot}}
)");
  Names messages;
  for (const Diagnostic& error : loaded.errors) messages.push_back(error.message);
  CHECK(messages == Names{"unknown key \"titel\"", "nothing is called \"heet\" here",
                          "the key \"when\" is repeated", "unknown key \"effect\"",
                          "no action is called \"wav\""});
  CHECK(loaded.scenario == nullptr);
}

TEST_CASE("each kind of mistake is one error that names its cause") {
  const auto [yaml, expected] = GENERATE(table<std::string, std::string>({
      {"title: \"open\nopening: text\n", "5:8: error: this quote is never closed"},
      {"title: \"open\nopening: \"text\"\n", "5:8: error: this quote is never closed"},
      {"opening:\n  - \"one\n  - two\"\n", "6:5: error: this quote is never closed"},
      {"actions:\n\twave:\n", "indented with a tab"},
      {"title: caf\xE9\n", "save the file as UTF-8"},
      {"---\ntitle: x", "a second document"},
      {"ends: !lit true", "leading !"},
      {"opening: Note: this", "quote text that holds"},
      {"opening:\n  - Note well: this", "quote text that holds"},
      {"ends: heat = 1", "compare with =="},
      {"ends: heat > 1,5", "decimal point"},
      {"ends: lit && lit", "in words"},
      {"ends: here == ‘stage’", "curly quote"},
      {"ends: heat", "expected a condition, but this is a number"},
      {"ends: Ann == 1", "expected a name, but this is a number"},
      {"ends: likes(Ann) > 0", "takes 2 arguments, but has 1"},
      {"ends: self == Ann", "needs a character"},
      {"ends: turns_in_state > 1", "belongs to the drama model"},
      {"ends: any(lit for x in kast)", "did you mean \"cast\"?"},
      {"ends: believes(Ann, believes(Ebba, lit))", "only one level"},
      {"definitions: {me: self}\nends: me == Ann", "in its definition: \"self\" needs a character"},
      {"definitions: {a: b + 1, b: a + 1}", "depends on itself"},
      {"definitions: {heat: 1}", "already a fact"},
      {"definitions: {time: 1}", "built-in word"},
      {"traits: {size: {range: [0, 1], default: 2}}", "it must be from 0 to 1"},
      {"extras: {Bo: {likes: {Ann: 4}}}", "it must be from -3 to 3"},
      {"settings: {auction: {windw: 1s}}", "did you mean \"auction.window\"?"},
      {"settings: {auction.window: soon}", "is not a duration"},
      {"settings: {execution_manager: {enabled: no}}", "write true or false"},
      {"actions: {hug: {effects: \"likes(actor, Ann) += 1\"}}", "change it in a reaction"},
      {"actions: {hug: {with: {gift: cast, to: cast}}}", "must be the first"},
      {"actions: {go: {with: {goal: place}}}\nmotives: {m: {do: go(Ann), urge: 1}}",
       "no place is called \"Ann\""},
      {"actions: {go: }\nmotives: {m: {do: go}}", "\"urge\" is missing"},
      {"actions: {go: }\nmotives: {m: {answering: go, do: go}}", "obliges no reply"},
      {"motives: {m: {do: storm, urge: 1}}", "nobody can choose"},
      {"drama: {d: {states: {one: {next: {to: on}}}}}", "did you mean \"one\"?"},
      {"opening: It is {lit}", "only a name or a number"},
      {"opening: It is {heat", "has no partner"},
      {"phrases: {echo: \"again {echo}\"}", "leads back to itself"},
      {"ends: any(lit for x in [])", "this list is empty"},
      {"ends: []", "a condition is missing"},
      {"title:\u00A0x\nopening: y", "non-breaking space"},
      {"import: conversation\nmotives: {open the tlak: off}", "did you mean \"open the talk\"?"},
      {"actions: {go: {goes_to: Ann}}", "no place is called"},
      {"actions: {go: {with: {place: place}}}", "built-in word"},
      {"actions: {go: {with: {to: place}}}", "can be addressed"},
      {"actions: {go: }\nmotives: {m: {do: go, urge: 1, manner: Ann}}", "no manner of this action"},
      {"settings: {memory: {per_cue: 1}, memory.per_cue: 2}", "is set twice"},
      {"definitions: {luck: chance()}\nsecrets: heat = luck", "before there is a seed"},
      {"import: socail", "did you mean \"social\"?"},
      {"import: other.yaml", "cannot read \"other.yaml\""},
  }));
  const Loaded loaded = load_text(sound + yaml);
  CAPTURE(yaml, loaded.report());
  CHECK_THAT(loaded.report(), Contains(expected));
  REQUIRE(loaded.errors.size() == 1);
  CHECK_FALSE(loaded.errors[0].hint.empty());
}

TEST_CASE("an override must name a setting or a constant, and fit it") {
  const std::string story =
      sound + "constants: {guests: 3, host: Ann}\nopening: \"{host} has {guests}\"";
  CHECK(Stage(story, {{"guests", "5"}, {"host", "Ebba"}}).all<event::Narration>()[0].line.text ==
        "Ebba has five");
  CHECK_THAT(load_text(story, {{"guest", "5"}}).report(), Contains("did you mean \"guests\"?"));
  CHECK_THAT(load_text(story, {{"guests", "many"}}).report(), Contains("cannot set guests"));
  CHECK_THAT(load_text(story, {{"host", "Zed"}}).report(),
             Contains("cannot set host") && Contains("is called \"Zed\""));
}

TEST_CASE("a damaged story either plays or has errors") {
  const std::string whole = read_file(TROUPE_SOURCE_DIR "/docs/examples/village.yaml");
  const std::string noise = " \n\"'{}[](),:-#&*x1.";
  int refused = 0;
  for (std::uint64_t round = 0; round < 2000; ++round) {
    const Dice dice = Dice(1, Purpose::chance).keyed(round);
    std::string text = whole;
    text.replace(dice.keyed(1).below(text.size()), dice.keyed(2).below(12), dice.keyed(3).below(2),
                 noise[dice.keyed(4).below(noise.size())]);
    const Loaded loaded = load_text(text);
    REQUIRE((loaded.scenario == nullptr) == !loaded.errors.empty());
    if (loaded.scenario) Stage(loaded.scenario).steps(10);
    refused += loaded.scenario ? 0 : 1;
  }
  CHECK(refused > 1000);
}

}  // namespace
}  // namespace troupe::test
