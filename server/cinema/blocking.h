// Where the figures of a scene stand and face, and the line of action between them.
#pragma once

#include "agents/community/production.h"
#include "troupe/v1/scene.pb.h"

namespace troupe::cinema {

/// Sets the set, each figure's mark and the line of action. A mark is the game's, or else the
/// scenario's, or else the one that she had in the scene before, or else a free spot.
void block_scene(v1::Scene& scene, const std::string& place, const v1::FilmSceneRequest& request,
                 const Production& production);

/// Seen from the line of action, in degrees: where the cameras are.
double side_of_cameras(const v1::Scene& scene);

/// Whether its numbers are finite, and within bounds.
bool is_sound(const v1::Mark& mark);

}  // namespace troupe::cinema
