// Turns what has happened into a scene that any renderer can follow.
#pragma once

#include "server/cinema/happening.h"

namespace troupe::cinema {

/// `request` gives the scene before, and what the game knows better; its numbers are in range.
/// If a script of the scenario fails, the scene tells where, and is filmed by the default idiom.
v1::Scene film(const Happening& happening, const v1::FilmSceneRequest& request,
               const Scenario& scenario);

}  // namespace troupe::cinema
