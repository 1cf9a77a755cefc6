// A change in how one character stands toward another.
#pragma once

#include "agents/logic/value.h"

namespace troupe {

struct RelationChange {
  Symbol relation;
  Symbol owner;
  Symbol toward;
  double before = 0;
  double after = 0;

  /// Whether it runs against the relation, as a friend's insult or an enemy's kindness does.
  [[nodiscard]] bool unexpected() const { return before * (after - before) < 0; }

  bool operator==(const RelationChange&) const = default;
};

}  // namespace troupe
