// Turns the motives for an action into a condition on its acts.
#pragma once

#include "scenarios/loader/lexicon.h"

namespace troupe {

/// Sees an act's frame, and is true if a motive of the actor's would offer that act. Mistakes are
/// reported at `where`.
Expression is_offered(Lexicon& lexicon, const Node& where, ActionId action);

}  // namespace troupe
