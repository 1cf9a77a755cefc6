// A stand-in's reactive system: what it is taught, its training, and its context units.
#include <catch2/catch.hpp>

#include "agents/standin/inner_life.h"
#include "agents/standin/syllabus.h"
#include "agents/standin/training.h"
#include "tests/support/dating_town.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

const std::string kennel = R"yaml(
cast: {Rex: }
actions: {eat: }
stand_ins:
  pace: 1m
  body: {hunger: {grows_in: 10h, relieved_by: {eat: 0.5}}}
  percepts: {food: "true", postman: "false"}
  behaviours: [eat, bark]
  survival: {when: [hunger, food], then: {eat: 1}}
  habits:
    - {when: food, then: {eat: 0.2}}
    - {when: [food, postman], then: {eat: 0.6, bark: 0.5, arousal: 1}}
  questions:
    door:
      ask: Door?
      answers:
        guard: {say: Guard., dominance: 1, rules: {when: postman, then: {bark: 1, eat: 0}}}
        hide: {say: Hide., dominance: -1}
    nap:
      optional: true
      ask: Nap?
      answers:
        doze: {say: Doze., dominance: -0.5, rules: {when: postman, then: {bark: 0}}}
        pace: {say: Pace.}
)yaml";

constexpr std::uint32_t hungry = 1U << 4U;
constexpr std::uint32_t food = 1U << 5U;
constexpr std::uint32_t postman = 1U << 6U;
constexpr std::size_t eating = 4;
constexpr std::size_t barking = 5;
const AnswerSheet meek{1, std::nullopt};
const AnswerSheet fierce{0, std::nullopt};
const AnswerSheet torn{0, 0};

StandInNature nature_of_a_dog() { return compiled(load_text(kennel))->rules.stand_ins; }

TEST_CASE("a context unit follows the interactive-activation rule") {
  const ContextUnit unit{.rest = -0.1, .decay = 0.1, .lowest = -0.2, .highest = 1};
  CHECK(unit.after(-0.1, 0.4) == Approx(0.34));
  double activation = -0.1;
  for (int step = 0; step < 50; ++step) activation = unit.after(activation, 0.4);
  CHECK(activation == Approx(0.78));
  CHECK(unit.after(0.3, -0.4) == Approx(0.3 - 0.5 * 0.4 - 0.1 * 0.4));
}

TEST_CASE("survival comes before answers, and answers before the most particular habit") {
  const StandInNature nature = nature_of_a_dog();
  CHECK(Syllabus(nature, meek).example_for(0).response[eating] == 0);
  CHECK(Syllabus(nature, meek).example_for(food).response[eating] == Approx(0.2));
  CHECK(Syllabus(nature, meek).example_for(food | postman).response[eating] == Approx(0.6));
  CHECK(Syllabus(nature, fierce).example_for(food | postman).response[eating] == 0);
  CHECK(Syllabus(nature, fierce).example_for(hungry | food | postman).response[eating] == 1);
}

TEST_CASE("a trained network gives what it was taught, and contradictory answers a compromise") {
  const StandInNature nature = nature_of_a_dog();
  const auto [sheet, bark, rest] = GENERATE(
      table<AnswerSheet, double, double>({{meek, 0, -0.8}, {fierce, 1, 0.8}, {torn, 0.5, 0.2}}));
  const Profile profile = train(nature, sheet, Dice(1, Purpose::training));
  const Syllabus syllabus(nature, sheet);
  CHECK(profile.convergence.reached);
  CHECK(profile.network.respond(syllabus.example_for(postman).stimulus)[barking] ==
        Approx(bark).margin(0.15));
  CHECK(profile.network.respond(syllabus.example_for(hungry | food).stimulus)[eating] > 0.8);
  CHECK(profile.rest[2] == Approx(rest));
  CHECK(profile.network.hidden == syllabus.situations().size() + 8);
}

TEST_CASE("equal answers give the same network for one seed, and a like one for another") {
  const StandInNature nature = nature_of_a_dog();
  const Network one = train(nature, fierce, Dice(1, Purpose::training)).network;
  const Network other = train(nature, fierce, Dice(2, Purpose::training)).network;
  CHECK(one == train(nature, fierce, Dice(1, Purpose::training)).network);
  const Layer stimulus = Syllabus(nature, fierce).example_for(food).stimulus;
  CHECK(one.respond(stimulus)[eating] != other.respond(stimulus)[eating]);
  CHECK(one.respond(stimulus)[eating] == Approx(other.respond(stimulus)[eating]).margin(0.15));
}

TEST_CASE("rules that cannot be learned in time give the best network, marked as such") {
  StandInNature nature = nature_of_a_dog();
  nature.percepts.resize(max_percepts);
  nature.behaviours.resize(1);
  nature.habits.clear();
  nature.questions.clear();
  nature.survival.clear();
  for (std::uint64_t rule = 0; rule < 160; ++rule) {
    const Dice dice(rule, Purpose::chance);
    const auto bit = [&](std::uint64_t key) {
      return 1U << dice.keyed(key).below(nature.inputs());
    };
    const std::uint32_t high = bit(0) | bit(1) | bit(2) | bit(3);
    nature.survival.push_back(
        {high, (bit(4) | bit(5) | bit(6)) & ~high, {{eating, static_cast<double>(rule % 2)}}});
  }
  const Profile profile = train(nature, {}, Dice(1, Purpose::training));
  CHECK_FALSE(profile.convergence.reached);
  CHECK(profile.convergence.error < 0.3);
  CHECK(profile.network.weights.size() == profile.network.size());
}

TEST_CASE("any answers to the town's questions converge") {
  const StandInNature nature = town_of(1)->rules.stand_ins;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const Dice dice(seed, Purpose::training);
    CAPTURE(seed);
    CHECK(train(nature, random_answers(nature, dice), dice).convergence.reached);
  }
}

TEST_CASE("with time the body's states grow and the dimensions come to rest") {
  using namespace std::chrono_literals;
  const StandInNature nature = nature_of_a_dog();
  std::optional<StandIn> dog;
  adopt_profile(dog, std::make_shared<const Profile>(Profile{}), nature, Time{});
  Layer response{0.5, 1, 0.5, 0.5};
  stir(dog.value(), nature, response, Time{});
  CHECK(dog.value().levels[1] == Approx(0.5));
  CHECK(levels_at(dog.value(), nature, Time(2min))[1] == Approx(0.5 * 0.9 * 0.9));
  CHECK(levels_at(dog.value(), nature, Time(8h))[4] == Approx(0.8));
  relieve(dog.value(), nature, ActionId{0}, Time(30h));
  CHECK(dog.value().levels[4] == Approx(0.5));

  adopt_profile(dog, std::make_shared<const Profile>(Profile{.rest = {0.8}}), nature, Time(30h));
  CHECK(dog.value().levels == InnerLevels{0.8, 0, 0, 0, 0.5});
}

}  // namespace
}  // namespace troupe::test
