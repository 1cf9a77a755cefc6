// What a planner is asked to do.
#pragma once

#include <span>
#include <vector>

#include "agents/planning/goal.h"
#include "agents/planning/plan.h"
#include "agents/planning/requirements.h"

namespace troupe {

/// An interest that is whole for now, and what keeps it so.
struct Protection {
  Symbol interest;  ///< None for the goal's own `fails`, which only makes a plan rank worse.
  Requirement conditions;
};

struct Task {
  const Situation& situation;
  const Experience& experience;
  const PlanningSettings& settings;
  const Repertoire& repertoire;
  Ways goal;
  std::span<const Protection> protections;
  std::vector<Danger> shunned;         ///< She will take no step that is this dangerous, or more.
  std::span<const Act> barred;         ///< Acts that she has been kept from doing.
  Symbol manner;                       ///< In which she acts, where an action has it.
  std::uint32_t acts = settings.acts;  ///< How much she may consider.
  double least_probability = 0;        ///< A plan that is less likely is dropped.
  bool wishful = false;                ///< Whether she plays down the chance of a conflict.
};

}  // namespace troupe
