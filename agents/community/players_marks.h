// What players have done to the story, which the execution manager must leave standing.
#pragma once

#include "agents/community/performance.h"

namespace troupe {

/// Whether the act is a player's own, or an answer that is owed to one.
bool is_players_doing(const Scene& scene, const Act& act);

/// Notes the facts and relations that the beat has changed. `before` is the scene that it met.
void leave_marks(Community& community, const Scene& before, const Beat& beat);

/// Whether the beat moves a number against the way that players have, or changes another fact from
/// what a player made it.
bool undoes_marks(const Scene& before, const Beat& beat);

}  // namespace troupe
