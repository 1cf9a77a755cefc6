// Keeps the ritual that is under way in a scene: its steps, its end, and who spoils it.
#pragma once

#include "agents/community/performance.h"

namespace troupe {

/// Begins, moves on or ends the scene's rite by the first beat of the consequences, and adds what
/// comes of that to them.
void follow_rite(Scene& scene, Consequences& consequences);

/// When the place's rite stops waiting for its next step, if it has one that is waiting.
std::optional<Time> rite_deadline(const Community& community, std::size_t place);

}  // namespace troupe
