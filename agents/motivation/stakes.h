// What an act or a goal does to whose drives.
#pragma once

#include <vector>

#include "agents/logic/evaluator.h"
#include "agents/motivation/drives.h"

namespace troupe {

/// As the author gives it.
struct Stake {
  Expression loop = Expression::once();
  Expression who;
  std::vector<std::pair<Drive, Expression>> effects;
};

struct ActionStakes {
  std::vector<Stake> on_success;
  std::vector<Stake> on_failure;
};

/// As it works out for one member of the cast.
struct Share {
  Symbol who;
  PerDrive effects{};
};

/// One share for each who has a stake.
std::vector<Share> shares_of(std::span<const Stake> stakes, Evaluator& evaluator);

/// What she takes the drives of somebody else to be.
struct Acquaintance {
  Symbol who;
  Needs needs;

  /// With no news it returns to her first guess, and not to 0: others look after themselves.
  [[nodiscard]] PerDrive at(Time now, const Constitution& constitution, double guess) const;

  bool operator==(const Acquaintance&) const = default;
};

}  // namespace troupe
