#include <catch2/catch.hpp>

#include "tests/support/puzzles.h"

namespace troupe::test {
namespace {

using Result = Search::Result;

/// Plans, and has the executor check every order of the plan.
Search solved(const Puzzle& puzzle, const Overrides& overrides = {}) {
  const auto scenario = compiled(load_text(puzzle.yaml(), overrides));
  Search search = plan_for(scenario);
  INFO(puzzle.yaml());
  REQUIRE(search.result == Result::found);
  REQUIRE(puzzle.is_solved_by(search.plan, *scenario));
  return search;
}

Result result_of(const std::string& yaml, const Overrides& overrides = {}) {
  return plan_for(compiled(load_text(yaml, overrides))).result;
}

TEST_CASE("plans are ranked by their steps, open preconditions, threats and probability") {
  CHECK(rank(2, 3, 1, 0.5) == Approx(16));
}

TEST_CASE("the Sussman anomaly takes three interleaved steps") {
  CHECK_FALSE(solved(sussman_anomaly()).sketched);
  CHECK(Stage(sussman_anomaly().yaml()).play_out() ==
        Names{"Rob lower C A", "Rob raise B C", "Rob raise A B"});
}

TEST_CASE("the spare and the flat tyre can come off in either order") {
  const Plan plan = solved(spare_tyre()).plan;
  REQUIRE(plan.steps.size() == 3);
  CHECK(plan.steps[0].after == 0);
  CHECK(plan.steps[1].after == 0);
  CHECK(plan.steps[2].after == (only(0) | only(1)));
}

TEST_CASE("a gripper carries four balls, with no sketch") {
  const Search search = solved(gripper(4));
  CHECK_FALSE(search.sketched);
  CHECK(Stage(gripper(4).yaml()).play_out().size() == search.plan.steps.size());
}

TEST_CASE("blocks worlds of up to six blocks are solved") {
  const bool with_a_hand = GENERATE(false, true);
  for (int blocks = 2; blocks <= 6; ++blocks) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      solved(blocks_world(blocks, with_a_hand, Dice(seed, Purpose::chance)));
    }
  }
}

TEST_CASE("a sketch is as sound as any other plan") {
  int sketched = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Puzzle puzzle = blocks_world(6, true, Dice(seed, Purpose::chance));
    sketched += solved(puzzle, {{"planner.nodes", "2000"}}).sketched ? 1 : 0;
  }
  CHECK(sketched >= 5);
}

TEST_CASE("in random domains every plan is valid in every order, and no plan means none") {
  std::map<Result, int> results;
  int partly_ordered = 0;
  for (std::uint64_t seed = 1; seed <= 400; ++seed) {
    const Puzzle puzzle = random_puzzle(Dice(seed, Purpose::chance));
    CAPTURE(seed, puzzle.yaml());
    const auto scenario = compiled(load_text(puzzle.yaml()));
    const Search search = plan_for(scenario);
    ++results[search.result];
    REQUIRE(search.result == (puzzle.is_solvable() ? Result::found : Result::no_plan));
    if (search.result != Result::found) continue;
    REQUIRE(puzzle.is_solved_by(search.plan, *scenario));
    partly_ordered += search.plan.steps.size() > 1 && search.plan.steps[1].after == 0 ? 1 : 0;
    // A mind mends its plan after every step, and must still get there.
    Stage stage(scenario);
    REQUIRE(stage.play_out().size() <= search.plan.steps.size());
    REQUIRE((search.plan.steps.empty() || stage.thoughts("Rob").back() == "achieved"));
  }
  CHECK(results[Result::found] > 100);
  CHECK(results[Result::no_plan] > 100);
  CHECK(partly_ordered > 10);
}

TEST_CASE("the executor refuses a plan that lacks an ordering or a step") {
  const Puzzle puzzle = sussman_anomaly();
  const auto scenario = compiled(load_text(puzzle.yaml()));
  Plan plan = plan_for(scenario).plan;
  SECTION("an ordering") { plan.steps.back().after = only(0); }
  SECTION("a step") { plan.steps.pop_back(); }
  CHECK_FALSE(puzzle.is_solved_by(plan, *scenario));
}

TEST_CASE("no plan is told from a budget that is spent") {
  CHECK(result_of(gripper(4).yaml(), {{"planner.nodes", "10"}}) == Result::budget_spent);
  CHECK(result_of(gripper(4).yaml(), {{"planner.acts", "5"}}) == Result::budget_spent);

  // Any two of the balls can be held at once, so only trying every state shows that three cannot.
  Puzzle puzzle = gripper(3);
  puzzle.goal = {"not at ball1 A", "not at ball1 B", "not at ball2 A",
                 "not at ball2 B", "not at ball3 A", "not at ball3 B"};
  CHECK(result_of(puzzle.yaml()) == Result::no_plan);
}

TEST_CASE("a planner understands names, numbers, definitions, loops and alternatives") {
  const auto [succeeds, expected] = GENERATE(table<std::string, Names>({
      {"holder(key) == self", {"Ann take key"}},
      {"holder(key) != Bo", {"Ann take key"}},
      {"coins >= 3", {"Ann work", "Ann work", "Ann work"}},
      {"all(holder(x) == self for x in thing)", {"Ann take key", "Ann take lamp"}},
      {"never_true or has(lamp)", {"Ann take lamp"}},
      {"open", {"Ann take key", "Ann push"}},
      {"fed", {"Ann go kitchen", "Ann eat"}},
      {"here == kitchen and greeted", {"Ann greet Bo", "Ann go kitchen"}},
  }));
  Stage stage(R"(
places: [hall, kitchen]
cast: {Ann: , Bo: }
kinds: {thing: [key, lamp]}
facts: {holder(what): {type: name, default: Bo}, coins: number, open: , fed: , greeted: , never_true: }
definitions: {has(x): holder(x) == self}
actions:
  take: {with: {what: thing}, effects: holder(what) = actor}
  work: {effects: coins += 1}
  push: {effects: open if holder(key) == actor}
  go: {with: {where: place}, goes_to: where}
  eat: {when: here == kitchen, effects: fed}
  greet: {with: {to: cast}, effects: greeted}
goals:
  wish:
    who: Ann
    importance: 5
    succeeds: )" +
              succeeds);
  CAPTURE(succeeds);
  Names acts = stage.play_out();
  if (succeeds.starts_with("all")) std::ranges::sort(acts);
  CHECK(acts == expected);
  CHECK(stage.thoughts("Ann").back() == "achieved");
}

}  // namespace
}  // namespace troupe::test
