// The links for a goal: how she came to have it, what it is worth to her, and how she goes about
// it.
#pragma once

#include "agents/explanation/chain.h"
#include "agents/explanation/grounds.h"

namespace troupe {

/// Such as "gave up the goal supper, having found no plan".
std::string turn_in(const Notation& write, const Thought& thought);

/// Each turn that the aim has taken, and the event that brought it.
void trace_course(Chain& chain, const Aim& aim);

/// Its importance and expected utility, and the drives that it would serve.
void show_worth(Chain& chain, const Aim& aim, Grounds& grounds);

/// All of that, with her hope, her fear and her plan.
void show_intention(Chain& chain, const Intention& intention, Grounds& grounds);

}  // namespace troupe
