// How a mind settles on the one act that it will offer at an auction.
#pragma once

#include <optional>
#include <span>

#include "agents/mind/outlook.h"

namespace troupe {

struct Impulse {
  Act act;
  Symbol motive;
  bool answering = false;  ///< Whether it comes from a move that she owes a reply to.
  double urge = 0;         ///< Above 0, and 1 at most.
};

/// The possible act with the strongest urge. Of equals, a reply to the newest debt comes first,
/// then older debts, and then the other motives in the scenario's order.
std::optional<Impulse> deliberate(const Outlook& outlook, std::span<const Act> ruled_out = {});

}  // namespace troupe
