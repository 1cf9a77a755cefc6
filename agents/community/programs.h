// Roles that programs hold. Each is told of every auction in her place, and bids as a mind does.
#pragma once

#include <optional>

#include "agents/community/community.h"
#include "agents/community/input.h"
#include "agents/community/outcome.h"

namespace troupe {

/// Tells each program of the auction that is open in her place, unless she has been told.
void call_for_bids(Community& community, Outcome& outcome);

std::optional<Refusal> take_offer(Community& community, const input::Offer& offer);

/// Holds the place's auction open for those that have not answered, unless a player wants the turn.
/// Returns whether it has. One that is away is not waited for.
bool await_programs(Community& community, std::size_t place, Outcome& outcome);

/// Counts a missed wait against each that has been waited for in vain. Returns whether any was.
bool skip_silent_programs(Community& community, std::size_t place);

/// The positions of those that are in the place.
std::vector<std::size_t> programs_in(const Community& community, std::size_t place);

}  // namespace troupe
