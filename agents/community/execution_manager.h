// The execution manager: it rehearses bids on copies, and keeps the story out of bad states.
#pragma once

#include <optional>
#include <span>

#include "agents/community/performance.h"

namespace troupe {

struct Rehearsal {
  Performance performance;
  Verdict verdict;
};

/// Plays the act on a copy of the scene, and judges the copy. An act that takes time is judged on
/// how things would stand once it has resolved.
Rehearsal rehearse(const Scene& scene, std::span<const Bid> bids, const Act& act);

struct Grant {
  std::size_t bid = 0;
  Performance performance;
};

/// Grants the turn to the highest bidder whose act the story can bear, or else to the least
/// harmful, and notes a verdict on each bid that it tried. Empty if every bid is forbidden.
std::optional<Grant> choose_turn(const Scene& scene, std::span<Bid> bids_highest_first);

}  // namespace troupe
