// Which rituals a character knows, and which she could begin.
#pragma once

#include "agents/mind/mind.h"

namespace troupe {

/// By birth, by having seen it carried through, or by the custom's own condition.
bool knows_custom(const Outlook& outlook, const Culture& culture, const Custom& custom,
                  const Act& event);

/// Whether she knows how the rite that is under way goes.
bool knows_rite(const Outlook& outlook, const Rite& rite);

/// If the act is the end of another culture's ritual, she now knows how that goes.
void learn_custom(Mind& witness, const Act& act);

/// A rite whose first step is hers to take.
struct Opening {
  const Culture* culture = nullptr;
  const Custom* custom = nullptr;
  Rite rite;
};

/// All that there are now, whether she knows it or not, and those of her own culture first. Each
/// has somebody of its culture in a role.
std::vector<Opening> openings(const Outlook& outlook);

/// Without an urge of its own, a ritual is wanted as much as its end would please her.
double urge_to_begin(const Outlook& outlook, const Opening& opening);

}  // namespace troupe
