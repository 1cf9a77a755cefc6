// What a character has learned about how likely her actions are to do what she means them to.
#pragma once

#include <cstdint>
#include <vector>

#include "agents/planning/situation.h"

namespace troupe {

/// Something about an action that may or may not come about.
struct Eventuality {
  enum class Part : std::uint8_t {
    effect,
    failure,      ///< One of its effects on failure.
    expectation,  ///< One of those that it `expects`.
    arrival,      ///< At the place that it goes to.
    cooperation,  ///< That `partner` does it when a plan counts on her to.
  };

  ActionId action{};
  Part part = Part::effect;
  std::uint32_t index = 0;  ///< Into that part's list of effects.
  Symbol partner;           ///< The other person in the act, if there is one.

  bool operator==(const Eventuality&) const = default;
};

/// What she has done her part toward, and is waiting to see.
struct Expectation {
  Eventuality what;
  Condition condition;
  double chance = 0;
  Time until;

  bool operator==(const Expectation&) const = default;
};

struct Experience {
  static constexpr std::size_t most_held = 64;  ///< Of either. The oldest goes first.

  struct Odds {
    Eventuality what;
    double chance = 0;

    bool operator==(const Odds&) const = default;
  };

  std::vector<Odds> odds;  ///< Only where they differ from the scenario's.
  std::vector<Expectation> expectations;

  [[nodiscard]] double chance_of(const Eventuality& what, double untried) const;

  /// Moves the chance, which was `before`, by `rate` of the way toward what happened.
  void learn(const Eventuality& what, double before, bool happened, double rate);

  void expect(const Expectation& expectation);

  /// Learns from each expectation that has come true, or whose time is up. Returns how surprised
  /// she is: the sum of the chances that she gave those that did not come.
  double settle(const Situation& situation, Time now, double rate);

  bool operator==(const Experience&) const = default;
};

}  // namespace troupe
