// An empathic character tries her line out on her picture of the listener, before she says it.
#pragma once

#include <vector>

#include "agents/mind/deliberation.h"

namespace troupe {

/// She has thought better of something.
struct Restraint {
  Act act;
  Symbol listener;
  double hurt = 0;  ///< 0..10: what she expected it to cause.
  Symbol softened;  ///< The manner in which she will say it instead, or none if she will not.

  bool operator==(const Restraint&) const = default;
};

/// The worst emotion that she expects the act to give the listener, or the fall in the listener's
/// liking for her if that is more. She goes by what she believes and sees, and may be wrong.
double foreseen_hurt(const Outlook& speaker, const Act& act, Symbol listener);

/// As `deliberate`. An act that would hurt more than she can bear is put in its gentlest manner.
/// If that will not do either she turns to her next impulse, unless it is an answer that she owes.
/// An order is carried out as it is.
std::optional<Impulse> deliberate_with_tact(const Outlook& outlook, std::span<const Act> ruled_out,
                                            std::vector<Restraint>& restraints);

}  // namespace troupe
