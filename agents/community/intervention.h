// One use of an effector, played on a copy of the scene.
#pragma once

#include <optional>
#include <vector>

#include "agents/community/performance.h"

namespace troupe {

/// An effector with its variables bound.
struct Lever {
  std::size_t arc = 0;  ///< Into the scene's arcs.
  std::size_t effector = 0;
  Frame frame;
  Symbol who;
};

/// The `most` gentlest that the scene's arcs allow just now, in order. None reaches into the mind
/// of a player's character, or acts for her.
std::vector<Lever> levers_at_hand(const Scene& scene, std::size_t most);

const Effector& effector_of(const Scene& scene, const Lever& lever);

struct Intervention {
  Lever lever;
  std::optional<Aim> aim;
  std::vector<Act> acts;    ///< The steps given or dropped, or the event staged.
  std::vector<Fact> facts;  ///< Those that it set, in the world or in a mind.
  Performance performance;
};

/// Empty if it would change nothing, or would undo what a player has done or plan to. A second
/// choice changes only the count of the effector's uses.
std::optional<Intervention> pull(const Scene& scene, const Lever& lever);

}  // namespace troupe
