// Looks through a mind's rules for the one that came nearest to offering an act.
#pragma once

#include <functional>

#include "agents/explanation/chain.h"

namespace troupe {

/// Something that a character did not do.
struct Omission {
  Symbol who;
  Symbol subject;             ///< An action or a goal.
  std::vector<Symbol> names;  ///< Each must be among its arguments, or be its manner.

  /// With `open`, an argument that is none could yet be any name.
  [[nodiscard]] bool allows(std::span<const Symbol> arguments, Symbol manner = {},
                            std::size_t open = 0) const;

  /// Whether the act is hers, and is the one that is asked about.
  [[nodiscard]] bool is_done_in(const Act& act, const Notation& write) const;
};

struct Miss {
  Hindrance hindrance = Hindrance::unasked;
  double gap = 0;  ///< How far she fell short, in the terms of that hindrance.
  /// Adds the links, and returns the reason as the end of a sentence.
  std::function<std::string(Chain&)> tell;

  [[nodiscard]] bool is_nearer_than(const Miss& other) const {
    return std::pair(hindrance, -gap) > std::pair(other.hindrance, -other.gap);
  }
  void keep_nearer(Miss other) {
    if (other.is_nearer_than(*this)) *this = std::move(other);
  }
};

/// One that has a reason, and no links.
Miss stated_miss(Hindrance hindrance, double gap, const std::string& reason);

/// For a condition of `rule` that is false.
Miss miss_of_condition(const std::string& rule, const Expression& condition,
                       const Evaluator& evaluator);

/// For an act that is not open to her. Its hindrance is `unasked` if it is.
Miss miss_of_obstacle(const Outlook& outlook, const Act& act);

/// For an urge that she had, and that lost to the one that she `bid`.
Miss miss_of_urge(const std::string& rule, const Site& site, double urge, const Bid* bid);

// Each result refers to the outlook and to her bid, which is null if she made none.
Miss miss_of_motives(const Chain& chain, const Omission& omission, const Bid* bid);
Miss miss_of_rituals(const Chain& chain, const Omission& omission, const Bid* bid);
/// In goal_misses.cpp.
Miss miss_of_goals(const Chain& chain, const Omission& omission, const Bid* bid);

}  // namespace troupe
