// Small domains as authors write them, which are not those of the textbooks.
#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

/// Ann's plan, carried out. `rest` has the facts and the actions.
Stage pursuing(const std::string& goal, const std::string& rest) {
  Stage stage(
      "places: [home, lane, shop]\ncast: {Ann: , Bo: }\ngoals:\n  g: {who: Ann, importance: 5, " +
      goal + "}\n" + rest);
  stage.play_out();
  return stage;
}

TEST_CASE("a goal is reached whatever form its conditions and effects take") {
  const std::string counting =
      "facts: {n: number, m: number}\ndefinitions: {wealth: n}\nactions: {up: {effects: n += 1}}";
  const auto [succeeds, rest, turns] = GENERATE_COPY(table<std::string, std::string, std::size_t>({
      {"n between 2 and 3", counting, 2},
      {"wealth >= 2", counting, 2},
      {"2 * n + m >= 60", counting, 30},
      {"n == 4", "facts: {n: number}\nactions: {hop: {effects: [n += 3, n -= 1]}}", 2},
      {"count(lit(x) for x in place) >= 2",
       "facts: {lit(p): }\nactions: {light: {with: {p: place}, effects: lit(p)}}", 2},
      {"lit and done",
       "facts: {lit: {default: true}, done: }\nactions: {flick: {effects: lit = not lit}, act: "
       "{when: not lit, effects: done}}",
       3},
      {"open",
       "facts: {open: , key: }\nactions: {turn: {effects: open = key}, find: {effects: key}}", 2},
      {"here in [shop]",
       "facts: {road(a): name}\nknown: [road(home) = lane, road(lane) = shop]\nactions: {go: "
       "{with: {p: place}, when: road(here) == p, goes_to: p}}",
       2},
      {"box == shop",
       "facts: {box: {type: name, default: lane}, held: }\nactions: {go: {with: {p: place}, "
       "goes_to: p}, take: {when: box == here, effects: held}, drop: {when: held, effects: box = "
       "here}}",
       4},
      {"box == shop and here == home",
       "facts: {box: {type: name, default: home}, held: }\nactions: {go: {with: {p: place}, "
       "goes_to: p, effects: box = p if held}, take: {when: box == here, effects: held}, drop: "
       "{effects: not held}}",
       4},
      {"rich",
       "facts: {rich: , n: number}\nactions: {up: {effects: n += 1}, buy: {when: n >= 25, effects: "
       "rich}}",
       26},
  }));
  CAPTURE(succeeds);
  const Stage stage = pursuing("succeeds: '" + succeeds + "'", rest);
  CHECK(stage.thoughts("Ann").back() == "achieved");
  CHECK(stage.acts().size() == turns);
}

TEST_CASE("she plans in the goal's manner") {
  CHECK(pursuing("succeeds: scared, manner: harsh",
                 "facts: {scared: }\nactions: {hail: {manners: harsh, effects: scared if manner == "
                 "harsh}}")
            .acts()
            .size() == 1);
}

TEST_CASE("she prefers a plan that does not fail the goal on the way") {
  CHECK(pursuing("succeeds: fed, fails: caught", R"(
facts: {has: , caught: , fed: }
actions: {steal: {effects: [has, caught]}, borrow: {effects: has}, eat: {when: has, effects: fed}}
)")
            .acts() == Names{"Ann borrow", "Ann eat"});
}

TEST_CASE("she sees a danger in a sum, and one that her own plan would bring about") {
  const std::string protects = GENERATE("health + 1 > 9", "not burnt");
  CHECK(pursuing("succeeds: fed", R"(
facts: {health: {type: number, default: 10}, lit: , burnt: , fed: }
actions: {light: {effects: lit}, cook: {when: lit, effects: [fed, health -= 5, burnt if lit]}}
interests: {safe: {importance: 10, protects: )" +
                                      protects + "}}")
            .thoughts("Ann")
            .back() == "daunted");
}

TEST_CASE("a plan that cannot work is not tried for ever") {
  const auto [succeeds, rest, ending] = GENERATE(table<std::string, std::string, std::string>({
      {"n >= 10",
       "facts: {n: number, has: }\nactions: {buy: {effects: [n -= 2, has]}, sell: {when: has, "
       "effects: [n += 1, not has]}}",
       "going_in_circles"},
      {"a and b",
       "facts: {a: , b: }\nactions: {one: {effects: [a, not b if b]}, two: {effects: [b, not a if "
       "a]}}",
       "no_plan"},
      {"lit",
       "facts: {lit: , power: {default: true}}\nsecrets: not power\nactions: {flick: {effects: lit "
       "= power}}",
       "hopeless"},
  }));
  const Stage stage = pursuing("succeeds: " + succeeds, rest);
  CHECK(stage.thoughts("Ann").back() == ending);
  CHECK(stage.all<event::Warning>().size() == (ending == "hopeless" ? 0 : 1));
}

TEST_CASE("a step that a never rule forbids makes her plan another way") {
  CHECK(pursuing("succeeds: rich", R"(
facts: {rich: , thief: }
actions: {steal: {effects: [rich, thief]}, earn: {effects: rich}}
drama: {law: {never: {theft: thief}, states: {s: }}}
)")
            .acts() == Names{"Ann earn"});
}

TEST_CASE("she waits for as long as the other is busy with the step") {
  CHECK(pursuing("succeeds: fed, by: eat, counts_on: cook", R"(
facts: {cooked: , fed: }
actions:
  cook: {with: {to: cast}, when: to in others and not cooked, effects: cooked, takes: 5m}
  eat: {when: cooked, effects: fed}
motives: {oblige: {do: cook(Ann), urge: 0.5}}
)")
            .acts() == Names{"Bo cook Ann", "Ann eat"});
}

TEST_CASE("she goes to where somebody could help her") {
  const Stage stage(R"(
places: [home, shop]
cast: {Ann: , Bo: {at: shop}}
facts: {bread: }
actions: {go: {with: {p: place}, goes_to: p}, sell: {when: here == shop, effects: bread}}
goals: {g: {who: Ann, succeeds: bread, importance: 5, by: go, counts_on: sell}}
)");
  CHECK(stage.plan("Ann") == Names{"Ann go shop", "Bo sell"});
}

TEST_CASE("a scene in which nobody takes a turn comes to rest") {
  Stage stage(R"(
places: [hall, yard]
cast: {Ann: , Bo: , Cy: {at: yard}}
facts: {heard(x): }
actions:
  explain: {with: {to: cast}, only_in_reply: true, effects: heard(to)}
  storm_off: {goes_to: if here == hall then yard else hall}
goals: {g: {who: Ann, for: x in others, succeeds: heard(x), importance: 10, by: explain}}
motives: {leave: {feeling: disappointment, outburst: true, do: storm_off}}
)");
  stage.pass(24h);
  CHECK(stage.acts() == Names{"Ann storm_off"});
  CHECK(stage.community().wake_ups.empty());
}

TEST_CASE("effects over a huge loop cost nothing unless they matter, and then only the budget") {
  std::string things = "t0";
  for (int number = 1; number < 100; ++number) things += ", t" + std::to_string(number);
  const std::string rest = "kinds: {thing: [" + things + R"(]}
facts: {done: , 'near(a, b)': }
actions: {sweep: {effects: [done, 'not near(x, y) for x in thing for y in thing']}}
)";
  CHECK(pursuing("succeeds: done", rest).thoughts("Ann").back() == "achieved");
  CHECK(pursuing("succeeds: 'done and not near(t1, t2)'", rest).thoughts("Ann").back() ==
        "budget_spent");
}

TEST_CASE("hard thinking waits until the turn is over, and so is done once") {
  Stage stage(R"(
settings: {planner.nodes: 60}
cast: {Ann: }
facts: {rung: , a: , b: , c: }
actions: {ring: {effects: rung}, one: {effects: a}, two: {when: a, effects: b}, three: {when: b, effects: c}}
motives: {start: {when: not rung, do: ring, urge: 1}}
goals: {g: {when: rung, succeeds: c, importance: 5}}
)");
  stage.step();
  CHECK(stage.thoughts("Ann") == Names{"adopted"});
  CHECK(stage.play_out() == Names{"Ann one", "Ann two", "Ann three"});
  CHECK(stage.all<event::Warning>().empty());
}

}  // namespace
}  // namespace troupe::test
