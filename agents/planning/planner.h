// The partial-order planner.
#pragma once

#include <cstdint>

#include "agents/planning/task.h"

namespace troupe {

struct Search {
  enum class Result : std::uint8_t {
    found,
    no_plan,       ///< There is certainly none.
    hopeless,      ///< There may be some, but none is likely enough.
    budget_spent,  ///< There may be one, but it was not found in time.
  };

  Result result = Result::no_plan;
  Plan plan;              ///< If one was found.
  bool wishful = false;   ///< Whether it rests on playing down a conflict between its steps.
  bool sketched = false;  ///< Whether the search through partial plans had to be given up.
};

/// How promising a partial plan is. The lowest is refined first.
inline double rank(double steps, double open_preconditions, double threats, double probability) {
  constexpr double weight_of_a_threat = 2;
  return (1 + steps + open_preconditions + weight_of_a_threat * threats) / probability;
}

/// Mends the `earlier` plan if there is one and it can, and otherwise plans afresh. Each partial
/// plan that it makes takes one off the budget.
Search find_plan(const Task& task, const Plan* earlier, std::uint32_t& budget);

}  // namespace troupe
