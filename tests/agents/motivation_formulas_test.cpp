// The worked numbers of drives, culture and memory, and the ranges that their formulas keep to.

#include <cmath>

#include <catch2/catch.hpp>

#include "agents/logic/random.h"
#include "agents/motivation/choice.h"
#include "agents/recall/trace.h"
#include "agents/social/culture.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

double after_effect(double level, double weight, double effect) {
  return after_effects(PerDrive::all(level), PerDrive::all(effect), PerDrive::all(weight))[0];
}

TEST_CASE("the same rebuff costs a sociable character more") {
  CHECK(after_effect(6, 0.7, -4) == Approx(3.2));
  CHECK(after_effect(6, 0.3, -4) == Approx(4.8));
  CHECK(after_effect(9, 1, 4) == 10);
  CHECK(after_effect(1, 1, -4) == 0);
}

TEST_CASE("the same effect is worth 17 to the starving, 1 to the fed, and nothing to the full") {
  const PerDrive bite = PerDrive::only(Drive::energy, 1);
  CHECK(utility_of(bite, PerDrive::all(1)) == 17);
  CHECK(utility_of(bite, PerDrive::all(9)) == 1);
  CHECK(utility_of(bite, PerDrive::all(10)) == 0);
  CHECK(utility_of(PerDrive::all(1), PerDrive::all(1)) == 5 * 17);
}

TEST_CASE("at a rate of 1 a drive halves in 277 seconds") {
  const Constitution constitution{.decay = PerDrive::all(MotivationSettings{}.decay)};
  CHECK(Needs{PerDrive::all(8)}.at(Time(277s), constitution)[0] == Approx(4).margin(0.005));
}

TEST_CASE("urgency is set by the lowest of the drives that are served") {
  const PerDrive levels{{2, 7, 1, 10, 10}};
  CHECK(urgency_of({{1, 1, -1, 0, 0}}, levels) == Approx(0.8));
  CHECK(urgency_of({}, levels) == 0);
}

TEST_CASE("expected utility, uncertainty and competence follow their equations") {
  const MotivationSettings settings;
  const Confidence confidence{.overall = 0.5, .chance = 0.8, .uncertainty = 0.6};
  CHECK(confidence.expected_competence() == Approx(0.65));
  CHECK(expected_utility(0.5, 0.65, 20) == Approx(19.5));
  CHECK(confidence.uncertainty_after(true, settings) == Approx(0.3 * 0.2 + 0.7 * 0.6));
  CHECK(confidence.uncertainty_after(false, settings) == Approx(0.3 * 0.8 + 0.7 * 0.6));
  CHECK(confidence.promise(settings).of(Drive::certainty) == Approx(0.6 - 0.48));
  CHECK(confidence.promise(settings).of(Drive::competence) == Approx(1.25 * 0.8 - 1.25 * 0.2));
  CHECK(overall_competence(0, 0, settings) == 0.5);
  CHECK(overall_competence(3, 4, settings) == 0.75);
}

TEST_CASE("arousal raises the selection threshold and lowers resolution") {
  const MotivationSettings settings;
  CHECK(selection_threshold(0, settings) == Approx(1.2));
  CHECK(selection_threshold(1, settings) == Approx(1.5));
  CHECK(resolution_level(0.25, settings) == 0.75);
  CHECK(pressure_of({{0, 5, 10, 10, 10}}) == Approx((1 + 0.25) / 5));
}

TEST_CASE("collectivism sets how much others count, and what is praised") {
  const Culture culture{.collectivism = 0.6, .power_distance = 0.5};
  CHECK(culture.care(0.5) == Approx(0.6 + 0.5 * 0.4));
  CHECK(culture.deference(-1) == 0.5);
  CHECK(culture.praiseworthiness(-1, 4) == Approx(3));
  CHECK(culture.praiseworthiness(4, -1) == Approx(-3));
  CHECK(culture.praiseworthiness(4, 1) == 0);
}

TEST_CASE("activation sums over the uses, and an age is at least a second") {
  const MemorySettings settings{.lifelike = true};
  Trace trace = trace_of({}, Time(0s), settings);
  CHECK(trace.activation(Time(0s), settings) == Approx(0).margin(1e-12));
  trace.use(Time(90s), settings);
  CHECK(trace.activation(Time(100s), settings) ==
        Approx(std::log(std::pow(100, -0.8) + std::pow(10, -0.8))));
}

TEST_CASE("a memory lasts longer for its weight, and for being used") {
  const MemorySettings settings{.lifelike = true};
  const auto lasts = [&](double weight) {
    return in_seconds(
        trace_of({.impression = {.weight = weight}}, {}, settings).fades->time_since_epoch());
  };
  CHECK(lasts(0) == Approx(3600));
  CHECK(lasts(0.5) == Approx(3600 * std::exp(12 * 0.5 / 0.8)));

  Trace trace = trace_of({}, {}, settings);
  trace.use(Time(30min), settings);
  CHECK(*trace.fades > Time(90min));
  CHECK(trace.activation(*trace.fades, settings) == Approx(-0.8 * std::log(3600)).margin(0.001));
}

/// Numbers in a range, a third of them at its very ends.
class Sampler {
 public:
  double between(double lowest, double highest) {
    const Dice dice = Dice(1, Purpose::chance).keyed(++drawn_);
    return std::lerp(lowest, highest, std::clamp(1.5 * dice.fraction() - 0.25, 0.0, 1.0));
  }
  PerDrive each(double lowest, double highest) {
    PerDrive numbers;
    for (double& number : numbers) number = between(lowest, highest);
    return numbers;
  }
  /// From a millisecond to the end of time, evenly in the logarithm.
  Duration span() { return Duration(static_cast<std::int64_t>(std::pow(10, between(0, 14.4)))); }

 private:
  std::uint64_t drawn_ = 0;
};

/// False for a NaN too.
bool is_within(double number, double lowest, double highest) {
  return number >= lowest && number <= highest;
}

bool is_within(const PerDrive& numbers, double lowest, double highest) {
  return std::ranges::all_of(numbers,
                             [&](double each) { return is_within(each, lowest, highest); });
}

TEST_CASE("no formula of drives or culture leaves its range") {
  Sampler any;
  for (int round = 0; round < 5000; ++round) {
    const Constitution constitution{any.each(0, 1), any.each(0, std::pow(10, any.between(-14, 3)))};
    const Time now(any.span());
    const Needs needs{any.each(0, 10)};
    const PerDrive levels = needs.at(now, constitution);
    const PerDrive effects = any.each(-10, 10);
    REQUIRE(is_within(levels, 0, 10));
    REQUIRE(is_within(after_effects(levels, effects, constitution.weights), 0, 10));
    REQUIRE(is_within(utility_of(effects, levels), -500, 500));
    REQUIRE(is_within(urgency_of(effects, levels), 0, 1));
    REQUIRE(is_within(pressure_of(levels), 0, 1));
    const Time pang = needs.next_pang(now, constitution).value_or(end_of_time);
    REQUIRE((pang > now && pang <= end_of_time));

    const MotivationSettings settings{.recency = any.between(0, 1),
                                      .mastery = any.between(0, 10),
                                      .first_confidence = any.between(0, 1),
                                      .first_tries = any.between(0, 1000),
                                      .least_confidence = any.between(0, 1)};
    const double tries = std::round(any.between(0, 9));
    const Confidence confidence{
        overall_competence(std::round(any.between(0, tries)), tries, settings), any.between(0, 1),
        any.between(0, 1)};
    REQUIRE(is_within(confidence.expected_competence(), 0, 1));
    REQUIRE(is_within(confidence.uncertainty_after(round % 2 == 0, settings), 0, 1));
    REQUIRE(is_within(confidence.promise(settings), -10, 10));
    REQUIRE(is_within(resolution_level(pressure_of(levels), settings), 0.02, 1));

    const Culture culture{.collectivism = any.between(0, 1), .power_distance = any.between(0, 1)};
    REQUIRE(is_within(culture.care(any.between(0, 1)), 0, 1));
    REQUIRE(is_within(culture.deference(any.between(-1, 1)), 0, 2));
    REQUIRE(
        is_within(culture.praiseworthiness(any.between(-10, 10), any.between(-10, 10)), -20, 20));
  }
}

TEST_CASE("no use of a memory shortens its life, or gives it an activation that is no number") {
  Sampler any;
  for (int round = 0; round < 300; ++round) {
    const MemorySettings settings{.lifelike = true,
                                  .trivia = 1s + any.span() / 100,
                                  .decay = any.between(0.1, 2),
                                  .emotion = any.between(0, 50)};
    Time now(any.span() / 2);
    Trace trace = trace_of({.impression = {.weight = any.between(0, 1)}}, now, settings);
    for (int use = 0; use < 20; ++use) {
      const Time faded = trace.fades.value();
      REQUIRE(faded > trace.uses.back());
      REQUIRE(faded <= end_of_time + 1s);
      now += any.span() / 100;
      REQUIRE(is_within(trace.activation(now, settings), -60, 53));
      trace.use(now, settings);
      REQUIRE(trace.fades >= faded);
    }
  }
}

}  // namespace
}  // namespace troupe::test
