// Follows a scene through its arcs, and measures how far it is from moving on.
#pragma once

#include "agents/community/scene.h"

namespace troupe {

/// Puts the arc in a state, and records its measures as they stand.
void enter_state(const Scene& scene, Scene::ArcInPlay& arc, std::size_t state);

/// Takes the first transition that is open, if any is. Returns whether it took one.
bool follow_arc(const Scene& scene, Scene::ArcInPlay& arc);

/// The least distance of any transition to a desirable state, or 0 if there is no such transition.
double distance_to_go(const Scene& scene, const Scene::ArcInPlay& arc);

/// Marks the milestones that have just been reached or missed, and returns their positions.
std::vector<std::size_t> follow_milestones(const Scene& scene, Scene::ArcInPlay& arc);

/// From 0 to 1: the highest that an arc gives or, if none does, the worst that anybody here feels.
double tension_of(const Scene& scene);

}  // namespace troupe
