// Works out what an expression could ever come to, whatever the state of the story.
#pragma once

#include "agents/community/scenario.h"

namespace troupe {

/// A condition is 0 or 1.
struct Bounds {
  double lowest = 0;
  double highest = 0;
};

/// They may be wider than the truth, but never narrower: a game can set any fact within its range,
/// and `--set` any constant.
Bounds bounds_of(const Expression& expression, const Scenario& scenario,
                 const Directory& directory);

}  // namespace troupe
