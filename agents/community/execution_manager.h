// The execution manager: it rehearses bids on copies, and keeps the story out of bad states.
#pragma once

#include <optional>
#include <vector>

#include "agents/community/intervention.h"
#include "agents/community/verdicts.h"

namespace troupe {

struct Grant {
  std::size_t bid = 0;
  std::optional<Performance> performance;  ///< Empty if there was nothing to rehearse it for.
};

struct Remedy {
  Intervention intervention;
  Verdict averted;       ///< The least harmful course without it.
  double harm_left = 0;  ///< With it.
};

struct Direction {
  std::optional<Remedy> remedy;  ///< It comes first, and the bids are those made after it.
  std::vector<Bid> bids;         ///< With a verdict on each that was tried.
  std::optional<Grant> grant;    ///< Empty if every bid is forbidden, or there is none.
  std::uint32_t rehearsals = 0;
};

/// Grants the turn to the highest bidder whose act the story can bear, as far ahead as the budget
/// lets it see. If there is none, it uses the gentlest effector that works. Failing that, the turn
/// goes to the least harmful bid.
Direction direct(const Scene& scene, std::vector<Bid> bids_highest_first);

}  // namespace troupe
