#include <catch2/catch.hpp>

#include "agents/community/drama.h"
#include "agents/logic/random.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

const std::string world = R"(
kinds: {fruit: [apple, pear, plum], nothing: []}
traits: {height: {range: [0, 3], default: 1}}
relations: {likes: {range: [-3, 3], default: height(other) / 2}}
facts: {price(what): number, raining: boolean, favourite(who): name}
constants: {budget: 10}
definitions:
  double(x): 2 * x
  cheap(what): price(what) < 3
cast:
  Ann: {height: 2, likes: {Bo: -1}, favourite: pear, believes: raining}
  Bo:
known: [price(apple) = 2, price(pear) = 5, price(plum) = 2]
)";

double number(const std::string& expression) {
  const Stage stage(world + "drama: {test: {states: {only: }, measures: {it: \"" + expression +
                    "\"}}}");
  return stage.community().arcs[0].measures_on_entry[0];
}

bool holds(const std::string& condition) {
  return number("if " + condition + " then 1 else 0") == 1;
}

double distance_of(const std::string& condition) {
  const Stage stage(world + "drama: {test: {states: {a: {next: {to: a, when: \"" + condition +
                    "\"}}}}}");
  const Scene scene(stage.community(), 0);
  return distance_to_go(scene, scene.arcs[0]);
}

TEST_CASE("arithmetic follows the usual precedence") {
  CHECK(number("1 + 2 * 3 - -4") == 11);
  CHECK(number("10 - 4 - 3") == 3);
  CHECK(number("(1 + 2) * 3 / 2") == 4.5);
  CHECK(number("abs(-2) + round(1.5) + min(1, 2) + max(1, 2) + clamp(9, 0, 3)") == 10);
  CHECK(number("2m + 500ms") == 120.5);
  CHECK(number("double(budget)") == 20);
}

TEST_CASE("arithmetic never leaves the finite numbers") {
  CHECK(number("1 / 0") == 0);
  CHECK(number("1e308 * 10") == 0);
  CHECK(number("sum(1e308 for x in fruit)") == 0);
  CHECK(number("mean(1 for x in nothing) + max(1 for x in nothing)") == 0);
}

TEST_CASE("each kind of comparison tells true from false") {
  const auto [yes, no] = GENERATE(table<std::string, std::string>({
      {"1 < 2", "2 < 2"},
      {"2 <= 2", "3 <= 2"},
      {"3 > 2", "2 > 2"},
      {"2 >= 2", "1 >= 2"},
      {"favourite(Ann) == pear", "favourite(Bo) == pear"},
      {"favourite(Ann) != none", "favourite(Bo) != none"},
      {"3 between 1 and 3", "0 between 1 and 3"},
      {"pear in fruit", "Ann in fruit"},
      {"Ann not in [Bo, pear]", "'Bo' not in [Bo, pear]"},
      {"true or true and false", "not true and false"},
      {"knows(Ann, raining)", "knows(Bo, raining)"},
      {"believes(Ann, raining and cheap(plum))", "raining"},
      {"likes(Ann, Bo) < 0", "believes(Bo, likes(Ann, Bo) < 0)"},
  }));
  CAPTURE(yes, no);
  CHECK(holds(yes));
  CHECK_FALSE(holds(no));
}

TEST_CASE("loops filter, nest and aggregate") {
  CHECK(number("count(cheap(x) for x in fruit)") == 2);
  CHECK(number("sum(price(x) for x in fruit if x != apple)") == 7);
  CHECK(number("mean(price(x) for x in fruit)") == 3);
  CHECK(number("max(price(x) for x in fruit) - min(price(x) for x in fruit)") == 3);
  CHECK(number("count(a != b for a in fruit for b in fruit)") == 6);
  CHECK(holds("best(-price(x) for x in fruit) == apple"));
  CHECK(holds("all(false for x in nothing) and not any(true for x in nothing)"));
}

TEST_CASE("a fact that was never set has its default") {
  CHECK(number("height(Bo)") == 1);
  CHECK(number("likes(Bo, Ann)") == 1);
}

TEST_CASE("a condition is as far from true as its numbers must move") {
  CHECK(distance_of("price(pear) > 1") == 0);
  CHECK(distance_of("price(pear) <= 1") == 4);
  CHECK(distance_of("price(pear) between 7 and 9") == 2);
  CHECK(distance_of("raining") == 1);
  CHECK(distance_of("price(pear) <= 1 and raining") == 5);
  CHECK(distance_of("price(pear) <= 1 or price(apple) == 4") == 2);
  CHECK(distance_of("not price(pear) > 2") == 3);
  CHECK(distance_of("cheap(pear)") == 2);
  CHECK(distance_of("all(price(x) <= 1 for x in fruit)") == 6);
  CHECK(distance_of("believes(Ann, likes(Ann, Bo) >= 2)") == 3);
  CHECK(distance_of("price(pear) < 5") > 0);
}

TEST_CASE("counts of turns and time have no distance") {
  CHECK(distance_of("turns_in_state >= 5 and turn > budget and time + 1 > 2m") == 0);
  CHECK(distance_of("turns_in_state >= 5 and price(pear) <= 4") == 1);
}

TEST_CASE("a fact table agrees with a map") {
  FactTable table;
  std::map<std::array<std::uint32_t, 3>, double> model;
  for (std::uint64_t round = 0; round < 2000; ++round) {
    const Dice dice = Dice(7, Purpose::chance).keyed(round);
    const auto draw = [&](std::uint64_t key) {
      return static_cast<std::uint32_t>(dice.keyed(key).below(6));
    };
    const std::array parts{draw(0), draw(1), draw(2)};
    const FactKey key{parts[0], {Symbol{parts[1]}}, Symbol{parts[2]}};
    const Fact* found = table.find(key);
    REQUIRE((found != nullptr) == model.contains(parts));
    if (found != nullptr) REQUIRE(found->value.number() == model[parts]);
    const bool forgets = draw(3) < 2;
    model[parts] = dice.fraction();
    if (forgets) model.erase(parts);
    table.revise({key, {}, Value(dice.fraction()), forgets ? 0.0 : 1.0});
  }
  const std::vector<Fact> all = table.all();
  CHECK(std::ranges::equal(all, model, [](const Fact& fact, const auto& entry) {
    return fact.value.number() == entry.second;
  }));
  FactTable backwards;
  for (std::size_t left = all.size(); left > 0; --left) backwards.set(all[left - 1]);
  CHECK(backwards == table);
  backwards.revise({all[0].key, {}, Value(-1.0)});
  CHECK(backwards != table);
}

TEST_CASE("dice fall evenly") {
  std::array<int, 6> faces{};
  for (std::uint64_t roll = 0; roll < 6000; ++roll) {
    ++faces.at(Dice(1, Purpose::tie).keyed(roll).below(6));
  }
  for (const int count : faces) CHECK(count == Approx(1000).margin(100));
}

}  // namespace
}  // namespace troupe::test
