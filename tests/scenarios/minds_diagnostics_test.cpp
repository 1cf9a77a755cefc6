#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

TEST_CASE("each mistake in a mind's rules is named") {
  const auto [yaml, expected] = GENERATE(table<std::string, std::string>({
      {"ends: feels(Ann, angre)", R"(did you mean "anger"?)"},
      {"ends: feels(Ann, Bo)", R"(no emotion is called "Bo")"},
      {"ends: feels(Ann)", "takes 2 arguments"},
      {"ends: goal(Ann, wave)", R"(no goal is called "wave")"},
      {"ends: plan(Ann, wav)", R"(did you mean "wave"?)"},
      {"ends: played(noon) > 0", R"(no episode is called "noon")"},
      {"ends: quiet", "belongs to an episode"},
      {"temperament: {feer: {threshold: 1}}", R"(did you mean "fear"?)"},
      {"temperament: {fear: {threshold: 11}}", "11 is out of range for Ann"},
      {"temperament: {fear: {half_life: 0}}", "out of range"},
      {"temperament: {fear: {decay: 1, half_life: 1m}}", "keep one of the two"},
      {"temperament: {fear: {threshold: whim()}}", "before there is a seed"},
      {"reactions: {r: {on: wave, appraise: {desirability: -11}}}", "from -10 to 10"},
      {"reactions: {r: {on: wave, appraise: {for_other: 1}}}", R"(add "desirability")"},
      {"reactions: {r: {on: wave, outcome: faliure}}", R"(did you mean "failure"?)"},
      {"reactions: {r: {on: wave, heeds: Bo}}", R"(no goal is called "Bo")"},
      {"reactions: {r: {on: wave, effects: lit with chance 0.5}}", "can have a chance"},
      {"motives: {m: {feeling: rage, do: wave}}", R"(no emotion is called "rage")"},
      {"motives: {m: {outburst: true, do: wave, urge: 1}}", "comes from an emotion"},
      {"motives: {m: {feeling: joy, outburst: true, do: nap}}", "takes no time"},
      {"motives: {m: {feeling: joy, answering: wave, do: wave}}", "either answers"},
      {"goals: {g: {importance: 1}}", R"("succeeds" is missing)"},
      {"goals: {g: {succeeds: lit, importance: 11}}", "from 0 to 10"},
      {"goals: {g: {succeeds: lit, importance: {success: 1}}}", R"("failure" is missing)"},
      {"goals: {g: {succeeds: lit, importance: 1, who: Al}}", "no member of the cast"},
      {"goals: {g: {succeeds: lit, importance: 1, by: storm}}", "nobody can choose"},
      {"goals: {g: {succeeds: lit, importance: 1, for: m in memories}}", "3 names at most"},
      {"goals: {g: off}", "no rule of a pack"},
      {"interests: {i: {importance: 1}}", R"("protects" is missing)"},
      {"episodes: {e: {cast: [Ann, Ann]}}", "given twice"},
      {"episodes: {e: {cast: {Ann: Bo}}}", R"(no place is called "Bo")"},
      {"episodes: {e: {times: 0}}", "from 1 to 1000"},
      {"episodes: {e: {effects: lit with chance 2}}", "from 0 to 1"},
      {"lines: {wave: [a, [b, c]]}", "write {say: [...]}"},
      {"shows: {frown: Hm}", "no emotion or goal is called"},
      {"results: {wave: {sucess: Hm}}", R"(did you mean "success"?)"},
      {"relations: {a: {is_liking: true}, b: {is_liking: true}}", "liking already"},
  }));
  const Loaded loaded = load_text(
      "cast: {Ann: , Bo: }\nfacts: {lit: }\nactions: {wave: , nap: {takes: 1m}}\nevents: {storm: "
      "}\n" +
      yaml);
  CAPTURE(yaml, loaded.report());
  CHECK(loaded.errors.size() == 1);
  CHECK_THAT(loaded.report(), Catch::Contains(expected));
}

TEST_CASE("a story's own words come before those about minds") {
  Stage stage(R"(
kinds: {emotion: [anger, calm], occasion: [episode, quiet]}
traits: {mood: , pride: , temperament: }
facts: {'feels(who, what)': , goal: name}
definitions: {fear: 2}
cast: {Ann: {mood: 3, pride: 1, temperament: 4}}
known: ['feels(Ann, calm)', goal = quiet]
actions: {sigh: {with: {failed: emotion}}}
motives:
  m:
    when: mood(self) + pride(self) + temperament(self) + fear == 10 and feels(self, calm) and goal == quiet
    for: x in emotion if x != last.failed
    do: sigh(x)
    urge: 1
)");
  CHECK(stage.steps(3) == Names{"Ann sigh anger", "Ann sigh calm", "Ann sigh anger"});
}

TEST_CASE("an emotion can be asked about even where a trait has its name") {
  Stage stage(R"(
traits: {pride: }
cast: {Ann: }
events: {win: }
reactions: {r: {on: win, appraise: {praiseworthiness: 5}}}
ends: feels(Ann, pride) and strongest_emotion(Ann) == 'pride' and pride(Ann) == 0
)");
  stage.report("Ann", "win");
  CHECK(stage.community().ended);
}

}  // namespace
}  // namespace troupe::test
