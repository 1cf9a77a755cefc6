// What a character takes an act to need and to do, and how she checks that against what it did.
#pragma once

#include <span>
#include <vector>

#include "agents/planning/experience.h"
#include "agents/planning/requirements.h"

namespace troupe {

/// One fact that an act may set.
struct Consequence {
  Eventuality what;
  FactKey key;
  Value value;
  double chance = 1;
  bool certain = true;    ///< Provided that the act works at all.
  bool relative = false;  ///< It adds to the fact or takes from it, so it can be repeated.

  /// A step in the right direction counts, since she will simply plan it again.
  [[nodiscard]] bool serves(const Condition& condition, const Situation& situation) const;
};

struct Forecast {
  /// What the act does when it is done in one of these ways.
  struct Case {
    Ways ways;
    std::vector<Consequence> consequences;
  };

  std::vector<Case> cases;
  std::size_t work = 0;    ///< How many facts were worked out.
  bool cut_short = false;  ///< There were too many cases, or too many effects.
};

/// Of the act's effects that bear on the repertoire's goal. The actor may be somebody else.
Forecast forecast(const Act& act, const Situation& situation, const Experience& experience,
                  const Repertoire& repertoire);

/// Learns from her own act, which set the facts `seen`, and begins to wait for what it `expects`.
/// `situation` is as the act found it.
void learn_from(const Act& act, bool failed, std::span<const Fact> seen, const Situation& situation,
                const Repertoire& repertoire, Time wait_until, double rate, Experience& experience);

}  // namespace troupe
