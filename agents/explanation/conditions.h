// Shows how the conditions and numbers that an author wrote worked out.
#pragma once

#include "agents/explanation/chain.h"
#include "agents/explanation/grounds.h"

namespace troupe {

/// Adds a link with its value and that of its terms, unless it is a bare constant. `label` says
/// what it is for, such as "The urge".
void show_working(Chain& chain, std::string_view label, const Expression& expression,
                  const Evaluator& evaluator, Grounds& grounds);

/// The same for each filter of a loop.
void show_filters(Chain& chain, const Expression& loop, const Evaluator& evaluator,
                  Grounds& grounds);

/// Adds links for the part that made a condition false, and for its roots. Returns that part.
std::string show_failure(Chain& chain, const Expression& condition, const Evaluator& evaluator);

/// Calls `visit` for each binding of the loop's variables, with the filter that it fails or null.
/// After a failure, those of the inner loops are left unbound.
void each_candidate(const Expression& loop, const Evaluator& evaluator,
                    const std::function<void(Evaluator&, const Expression*)>& visit);

}  // namespace troupe
