// How far a condition is from being true.
#pragma once

#include "agents/logic/evaluator.h"

namespace troupe {

/// A comparison of numbers is as far off as its sides are apart, and any other test is 0 or 1
/// away. `and` and `all` add their parts up, while `or` and `any` take the nearest. A count of
/// turns has no distance, since waiting alone closes it.
double distance(Evaluator& evaluator, const Expression& condition);

}  // namespace troupe
