// Coping: what she does about a goal, by planning or by thinking differently of it.
#pragma once

#include <cstdint>
#include <optional>

#include "agents/mind/mind.h"

namespace troupe {

/// Below this chance of success, a plan is not worth her while.
double least_probability(double mood, const PlanningSettings& settings);

/// Mental disengagement: having accepted a failure, she minds it less.
void disengage(Mind& mind, const Aim& aim);

struct Budget {
  std::uint32_t nodes = 0;  ///< Left for all of her plans.
  std::uint32_t acts = 0;   ///< For each of them.

  bool operator==(const Budget&) const = default;
};

/// Makes or mends the intention's plan, and weighs it against what she fears. If she is left with
/// no plan, returns why.
std::optional<Thought::Sort> cope(Mind& mind, Intention& intention, Budget& budget);

}  // namespace troupe
