// What seeing somebody's feelings does to her.
#pragma once

#include "agents/mind/mind.h"

namespace troupe {

/// With a lifelike memory, she remembers who showed it at what, and draws her conclusions about
/// whom that person likes.
void notice(Mind& witness, const Felt& shown);

/// She feels it too, by her susceptibility and her liking for the one who shows it.
void catch_emotion(Mind& witness, const Felt& shown);

}  // namespace troupe
