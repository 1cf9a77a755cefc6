// Works back from a goal to the actions that could serve it, and to the facts that none of them
// sets.
#pragma once

#include <vector>

#include "agents/mind/rules.h"

namespace troupe {

/// It goes by which facts are read and set, and not by their arguments or values.
struct Means {
  std::vector<ActionId> actions;          ///< Of the goal's repertoire.
  std::vector<std::uint32_t> unsettable;  ///< Predicates, the nearest to the goal first.
};

Means means_to(const Goal& goal, const Rules& rules);

bool sets_predicate(const Action& action, std::uint32_t predicate);

}  // namespace troupe
