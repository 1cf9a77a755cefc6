// Carries a plan over into a world that has moved on.
#pragma once

#include "agents/planning/partial_plan.h"

namespace troupe {

/// What is still of use in the plan. Steps that are done, impossible or no longer needed are left
/// out, and a precondition whose link has broken is open again. The problem must have a goal.
PartialPlan salvage(const Plan& plan, const Problem& problem, Patterns& patterns);

}  // namespace troupe
