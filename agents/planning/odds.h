// How likely a plan is to work, and to do harm.
#pragma once

#include "agents/planning/partial_plan.h"

namespace troupe {

/// The chance that each step is done and gives what is wanted of it, and that no risk comes true.
/// A free variable is taken at its best, so no refinement of the plan can be more likely.
double probability_of(const PartialPlan& plan, const Problem& problem, const Task& task);

/// A plan with no flaws, in the form in which a mind keeps it.
Plan finished(const PartialPlan& plan, const Problem& problem, const Task& task);

}  // namespace troupe
