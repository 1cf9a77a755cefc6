// What players have done to the story, which the execution manager must leave standing.
#pragma once

#include <vector>

#include "agents/community/performance.h"

namespace troupe {

/// Whether the act is a player's own, or an answer that is owed to one.
bool is_players_doing(const Scene& scene, const Act& act);

/// Notes what has changed between the scenes, in the world and in each mind.
void leave_marks(Community& community, const Scene& before, const Scene& after);

/// Whether the change moves a number against the way that players have, all told or last, or
/// changes another fact from what a player made it.
bool undoes_marks(const Scene& before, const Scene& after);

/// The facts of the world, numbers aside, that the change takes from what a player made them.
std::vector<FactKey> decisions_reversed(const Scene& before, const Scene& after);

}  // namespace troupe
