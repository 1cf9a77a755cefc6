// What a character takes an act to need and to do, and how she checks that against what it did.
#pragma once

#include <span>
#include <vector>

#include "agents/planning/experience.h"
#include "agents/planning/goal.h"
#include "agents/planning/requirements.h"

namespace troupe {

/// One fact that an act may set.
struct Prospect {
  Eventuality what;
  FactKey key;
  Value value;
  double chance = 1;
  bool certain = true;         ///< Provided that the act works at all.
  bool applies_now = true;     ///< Whether the effect's `if` holds as things stand,
  Ways when = Ways::of(true);  ///< and what would make it hold.
  bool relative = false;       ///< It adds to the fact or takes from it, so it can be repeated.

  /// A step in the right direction counts, since she will simply plan it again.
  [[nodiscard]] bool serves(const Condition& condition, const Situation& situation) const;
};

/// Values and arguments are worked out on her present beliefs. The actor may be somebody else.
std::vector<Prospect> forecast(const Act& act, const Situation& situation,
                               const Experience& experience, const std::vector<bool>& changeable);

/// What the act's `when` and its addressee ask for.
Ways ways_to_do(const Act& act, const Situation& situation, const std::vector<bool>& changeable);

/// Learns from her own act, which set the facts `seen`, and begins to wait for what it `expects`.
/// `situation` is as the act found it.
void learn_from(const Act& act, bool failed, std::span<const Fact> seen, const Situation& situation,
                Time now, const PlanningSettings& settings, Experience& experience);

}  // namespace troupe
