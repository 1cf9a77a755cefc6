// A way out for a search that is lost among partial plans: to imagine doing things, in order.
#pragma once

#include <cstdint>
#include <optional>

#include "agents/planning/partial_plan.h"

namespace troupe {

struct Sketch {
  /// Linked, and ordered only where it has to be. It is sound, but may be neither short nor safe.
  std::optional<PartialPlan> plan;
  bool impossible = false;  ///< Every state that can be reached was tried.
};

/// A greedy search through the states of the world. Unlike one through plans, it has an end.
Sketch sketch(const Problem& problem, Patterns& patterns, std::uint32_t& budget);

}  // namespace troupe
