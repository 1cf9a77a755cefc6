// What a planner starts from, and the simple conditions that it reasons with.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>

#include "agents/logic/action.h"
#include "agents/logic/viewpoint.h"

namespace troupe {

/// Where the planner herself is. To a planner it is one more fact, which `goes_to` sets.
inline constexpr FactKey whereabouts{std::numeric_limits<std::uint32_t>::max()};

enum class Comparison : std::uint8_t { equal, unequal, less, at_most, more, at_least };

/// One fact compared with one value.
struct Condition {
  FactKey key;
  Comparison comparison = Comparison::equal;
  Value value;

  [[nodiscard]] bool met_by(Value actual) const {
    switch (comparison) {
      case Comparison::equal:
        return actual == value;
      case Comparison::unequal:
        return actual != value;
      case Comparison::less:
        return actual.number() < value.number();
      case Comparison::at_most:
        return actual.number() <= value.number();
      case Comparison::more:
        return actual.number() > value.number();
      default:
        return actual.number() >= value.number();
    }
  }

  /// How far a number is from meeting it. 0 for any other test that it does not meet.
  [[nodiscard]] double gap_from(Value actual) const {
    const bool is_a_bound = comparison != Comparison::equal && comparison != Comparison::unequal;
    return is_a_bound && !met_by(actual) ? std::abs(actual.number() - value.number()) : 0;
  }

  bool operator==(const Condition&) const = default;
};

struct Situation {
  const Viewpoint& beliefs;
  const ByAction<Action>& actions;
  Symbol place;
  std::span<const Symbol> present;
  std::uint32_t here_question;      ///< The question by which a condition asks where she is.
  std::uint32_t others_collection;  ///< The collection of those present besides herself.

  [[nodiscard]] Value value_of(const FactKey& key) const {
    return key == whereabouts ? Value(place) : beliefs.value_of(key);
  }
  [[nodiscard]] bool holds(const Condition& condition) const {
    return condition.met_by(value_of(condition.key));
  }
  [[nodiscard]] bool holds(std::span<const Condition> all) const {
    return std::ranges::all_of(all, [this](const Condition& each) { return holds(each); });
  }
};

}  // namespace troupe
