// A rite: one ritual as it is being performed.
#pragma once

#include <optional>
#include <vector>

#include "agents/logic/action.h"

namespace troupe {

struct Rite {
  Act event;                   ///< The ritual, with who has each role. Its actor began it.
  Symbol culture;              ///< In whose way it is done.
  std::vector<Act> steps;      ///< Those that are still to come, and never none.
  Time until;                  ///< When the next is overdue.
  std::optional<Act> chorus;   ///< How somebody with no role can join in. It has no actor.
  std::vector<Symbol> joined;  ///< Those who have.

  enum class Bearing : std::uint8_t { aside, step, joining, botch };

  [[nodiscard]] Symbol due() const { return steps.front().actor; }
  [[nodiscard]] bool has_role(Symbol who) const;

  /// The act by which she could join in now, if she could.
  [[nodiscard]] std::optional<Act> chorus_of(Symbol who) const;

  /// Whoever is due botches it by doing anything else, and the others by doing a step too soon.
  [[nodiscard]] Bearing bearing_of(const Act& act, bool failed) const;

  /// Whether the act is of the sort that is called for, be it the right one or not.
  [[nodiscard]] bool invites(const ByAction<Action>& actions, const Act& act) const;

  bool operator==(const Rite&) const = default;
};

}  // namespace troupe
