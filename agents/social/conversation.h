// The state of the talk in one place: who owes whom a reply or a step, and who has fallen silent.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "agents/social/rite.h"

namespace troupe {

struct Debt {
  Symbol debtor;
  Act cause;  ///< The move that calls for a reply. Its actor is the creditor.
  std::uint32_t turns_left = 0;

  bool operator==(const Debt&) const = default;
};

/// A reply settles a debt if it is one of those called for, is addressed to the creditor or to
/// nobody, and agrees with the cause on every parameter that has the same name in both.
bool settles(const ByAction<Action>& actions, const Act& reply, const Debt& debt);

struct Conversation {
  std::vector<Debt> debts;  ///< Oldest first.
  /// For each player who has: how many waits in a row she has let pass without a word.
  std::map<Symbol, std::uint32_t> missed_waits;
  std::optional<Rite> rite;  ///< A place has one at a time.

  [[nodiscard]] bool owes(Symbol who) const;
  [[nodiscard]] bool is_reply(const ByAction<Action>& actions, const Act& act) const;
  [[nodiscard]] std::uint32_t idleness(Symbol who) const;

  /// Settles the debts that the act answers, and adds those that it creates.
  void hear(const ByAction<Action>& actions, const Act& act, std::span<const Symbol> present);

  /// As `hear`, for an act that takes a turn and so ages the other debts.
  void note(const ByAction<Action>& actions, const Act& act, std::span<const Symbol> present);

  /// Forgets all that is owed by or to someone who has left.
  void excuse(Symbol who);

  bool operator==(const Conversation&) const = default;
};

}  // namespace troupe
