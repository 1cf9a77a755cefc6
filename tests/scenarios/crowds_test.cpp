#include <set>

#include <catch2/catch.hpp>

#include "tests/support/chatter.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

const std::string farms = R"yaml(
constants: {folk: 6}
facts: {market(who): name}
traits: {height: {range: [0, 9]}}
relations: {likes: {range: [-3, 3]}}
crowds:
  farms:
    population: folk
    places: [Oak Farm]
    cast:
      Ann Oak: {at: Oak Farm, height: 2 to 4, market: next Oak Farm, likes: {Bo Oak: 2}}
      Bo Oak: {at: Oak Farm, market: far Oak Farm}
    swaps:
      - [Oak, Elm, Ash]
)yaml";

Names farm_folk(const Stage& stage) {
  Names names;
  for (const auto& agent : stage.community().agents) names.push_back(stage.text(agent->name));
  return names;
}

TEST_CASE("a crowd repeats its pattern under other names, and the first copy is as written") {
  const Stage stage(farms);
  const Names names = farm_folk(stage);
  CHECK(Names(names.begin(), names.begin() + 2) == Names{"Ann Oak", "Bo Oak"});
  CHECK_THAT(names, Catch::UnorderedEquals(
                        Names{"Ann Oak", "Bo Oak", "Ann Elm", "Bo Elm", "Ann Ash", "Bo Ash"}));
  CHECK(stage.text(stage.community().agent(stage.name("Bo Elm")).place) == "Elm Farm");
  CHECK(stage.fact("likes", {"Ann Elm", "Bo Elm"}).number() == 2);
  CHECK(stage.fact("likes", {"Ann Elm", "Bo Oak"}).number() == 0);
}

TEST_CASE("each copy of a crowd draws its own numbers, and is tied to other copies") {
  const Stage stage(farms, {{"folk", "40"}});
  const Names names = farm_folk(stage);
  const auto home_of = [&](std::size_t role) { return stage.community().agents[role % 40]->place; };
  std::set<double> heights;
  std::set<Symbol> far_markets;
  for (std::size_t ann = 0; ann < 40; ann += 2) {
    heights.insert(stage.fact("height", {names[ann]}).number());
    CHECK(stage.fact("market", {names[ann]}).name() == home_of(ann + 2));
    far_markets.insert(stage.fact("market", {names[ann + 1]}).name());
  }
  CHECK(heights.size() > 10);
  CHECK(*heights.begin() >= 2);
  CHECK(*heights.rbegin() <= 4);
  CHECK(far_markets.size() == 20);
}

TEST_CASE("a crowd has exactly its population, with no name twice, when the words run out") {
  const std::size_t population = GENERATE(2U, 3U, 7U, 101U);
  const Names names = farm_folk(Stage(farms, {{"folk", std::to_string(population)}}));
  CHECK(names.size() == population);
  CHECK(std::set(names.begin(), names.end()).size() == population);
}

TEST_CASE("a population that is no whole number in range is refused with the cause") {
  const auto [population, cause] =
      GENERATE(table<std::string, std::string>({{"1", "from 2 to 50000"},
                                                {"50001", "from 2 to 50000"},
                                                {"2.5", "not a whole number"},
                                                {"many", "not a number"}}));
  const Loaded loaded = load_text(farms, {{"folk", population}});
  CHECK_FALSE(loaded.scenario);
  CHECK_THAT(loaded.report(), Catch::Contains(cause));
}

TEST_CASE("a pattern that is too large for its population is refused before it is copied") {
  const std::string wordy = edited(
      farms, "    swaps:", "    nouns: {Ann Oak: " + std::string(100'000, 'a') + "}\n    swaps:");
  CHECK_THAT(load_text(wordy, {{"folk", "50000"}}).report(), Catch::Contains("over 512 MiB"));
}

TEST_CASE("a mistake in a crowd's pattern is reported once") {
  const Loaded loaded = load_text(edited(farms, "height: 2 to 4", "hieght: 3"));
  REQUIRE_FALSE(loaded.scenario);
  const std::string report = loaded.report();
  CHECK_THAT(report, Catch::Contains("did you mean \"height\""));
  CHECK(report.find("error:") == report.rfind("error:"));
}

}  // namespace
}  // namespace troupe::test
