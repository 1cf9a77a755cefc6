#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

TEST_CASE("each mistake in drives, cultures and memories is named") {
  const std::string custom = "cultures: {c: {rituals: {rite: ";
  const auto [yaml, expected] = GENERATE_COPY(table<std::string, std::string>({
      {"extras: {Cy: {openness: 6}}", "from 1 to 5"},
      {"drives: {energy: {weight: 1.5}}", "from 0 to 1"},
      {"drives: {energy: {start: -1}}", "from 0 to 10"},
      {"drives: {energy: {decay: -1}}", "from 0 to 1000"},
      {"settings: {culture: calm}", "the story has no cultures"},
      {"drives: {enrgy: {weight: 1}}", R"(did you mean "energy"?)"},
      {"drives: {energy: 3}", "expected"},
      {"temperament: {susceptibility: 2}", "from 0 to 1"},
      {"ends: drive(Ann, hunger) < 1", R"(no drive is called "hunger")"},
      {"ends: often(Ann, wave) > 1", "needs a character"},
      {"events: {e: {drives: {actor: {energy: 11}}}}", "from -10 to 10"},
      {"events: {e: {drives: {energy: 1}}}", "whose drive is this?"},
      {"events: {e: {drives: {wave: {energy: 1}}}}", "no member of the cast"},
      {"events: {e: {drives: {for m in memories: {energy: 1}}}}", "not over people"},
      {"events: {e: {recalls: 1 < 2}}", "give a name, or how long ago"},
      {"events: {e: {recalls: 1d}}\nsettings: {memory.lifelike: false}", "only a lifelike memory"},
      {"goals: {g: {do: wave}}", "nobody would want this"},
      {"goals: {g: {do: wave, succeeds: true, importance: 1}}", "keep one of"},
      {"goals: {g: {do: wave, importance: 1, urgency: 2}}", "from 0 to 1"},
      {"traits: {class: {is_rank: true}}", "a trait with a range"},
      {"cultures: {c: {collectivism: 1.1}}", "from 0 to 1"},
      {"cultures: {c: {power_distance: -1}}", "from 0 to 1"},
      {"cultures: {c: {symbols: {wave: hello}}}", R"(nothing is called "hello")"},
      {"cultures: {c: {rituals: {wave: {steps: []}}}}", R"(no ritual is called "wave")"},
      {"cultures: {calm: }\nsettings: {culture: clam}", R"(did you mean "calm"?)"},
      {custom + "{steps: []}}}}", "from 1 to 32"},
      {custom + "{steps: [wave]}}}}", "one role and what she does"},
      {custom + "{steps: [hots: wave]}}}}", R"(did you mean "host"?)"},
      {custom + "{steps: [host: rite(host)]}}}}", "nobody can choose"},
      {custom + "{steps: [host: wave], forms: {distance: 2, steps: [host: wave]}}}}}",
       "from 0 to 1"},
      {"settings: {attention: {threshold: 0.5}}", "from 1 to 10"},
      {"settings: {drives: {desirability: 0}}", "from 0.001 to 1"},
      {"lines: {wave: '{account}'}", R"(nothing is called "account")"},
  }));
  const Loaded loaded = load_text(
      "import: personality\ncast: {Ann: }\nactions: {wave: }\nrituals: {rite: {roles: {host: "
      "cast}}}\n" +
      yaml);
  CAPTURE(yaml, loaded.report());
  CHECK(loaded.errors.size() == 1);
  CHECK_THAT(loaded.report(), Catch::Contains(expected));
}

TEST_CASE("a story's own words come before those about drives, culture and memory") {
  Stage stage(R"(
traits: {drives: , culture: , unfamiliar: }
facts: {'remembers(who, what)': , ritual: number}
definitions: {'sign(x)': 1, drive: 2}
cast: {Ann: {drives: 1, culture: 2, unfamiliar: 3}}
actions: {tell: {with: {shown: cast}}}
motives:
  m:
    when: drives(self) + culture(self) + unfamiliar(self) + ritual + sign(self) + drive == 9 and last.shown == none
    do: tell(Ann)
    urge: 1
phrases: {account: my own}
lines: {tell: 'It is {account}.'}
)");
  CHECK(stage.play_out() == Names{"Ann tell Ann"});
  CHECK(stage.last_turn().line.text == "It is my own.");
  CHECK_FALSE(stage.agent("Ann").needs);
}

TEST_CASE("a ritual or a goal that could never come up is pointed out") {
  const auto [yaml, expected] = GENERATE(table<std::string, std::string>({
      {"rituals: {r: {roles: {host: cast}}}", "no culture has the ritual"},
      {"goals: {g: {do: eat}}", "has drives"},
      {"goals: {g: {do: eat, importance: 1, drives: {self: {integrity: 1}}}}",
       "which no act gives"},
      {"kinds: {cup: [mug]}\nrituals: {r: {roles: {cup: cup}}}\n"
       "cultures: {c: {rituals: {r: {steps: [cup: eat]}}}}",
       "nobody of the cast can have this role"},
  }));
  const Loaded loaded =
      load_text("cast: {Ann: }\nactions: {eat: {drives: {actor: {energy: 1}}}}\n" + yaml);
  REQUIRE(loaded.errors.size() + loaded.warnings.size() == 1);
  CHECK_THAT((loaded.errors.empty() ? loaded.warnings : loaded.errors)[0].message,
             Catch::Contains(expected));
}

TEST_CASE("a culture pack can be used with a large cast") {
  std::string story = "import: collectivist\ncast:\n";
  for (int person = 0; person < 500; ++person) story += "  P" + std::to_string(person) + ":\n";
  CHECK(load_text(story).report().empty());
}

}  // namespace
}  // namespace troupe::test
