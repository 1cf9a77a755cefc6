// Makes the execution manager's decision real: its intervention, if any, and then the turn.
#pragma once

#include "agents/community/execution_manager.h"
#include "agents/community/outcome.h"

namespace troupe {

void intervene(Community& community, Remedy& remedy, Outcome& outcome);

/// `direction` must have a grant, and its remedy must have been applied.
void play_turn(Community& community, std::size_t place, Direction direction, Outcome& outcome);

}  // namespace troupe
