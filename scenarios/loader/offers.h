// Turns the motives for an action into a condition on its acts.
#pragma once

#include "scenarios/loader/lexicon.h"

namespace troupe {

/// For each motive of the action, a condition that sees an act's frame and is true if that motive
/// would offer the act. Mistakes are reported at `where`.
std::vector<Expression> offers_of(Lexicon& lexicon, const Node& where, ActionId action);

}  // namespace troupe
