// What happens in a place when it wakes: an auction and its turn, or the end of a timed act.
#pragma once

#include "agents/community/outcome.h"

namespace troupe {

/// Holds the floor for these players, until one of them moves or patience runs out.
void await(Community& community, std::size_t place, std::vector<Symbol> players, Outcome& outcome);

/// Closes the place's auction, and then plays a turn, waits for a player, or lets the place sleep.
void close_auction(Community& community, std::size_t place, Outcome& outcome);

/// Resolves the timed act of the agent at this index, by luck unless the game says if it `failed`.
void end_undertaking(Community& community, std::size_t agent, std::optional<bool> failed,
                     Outcome& outcome);

}  // namespace troupe
