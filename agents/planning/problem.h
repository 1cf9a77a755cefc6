// A planning problem: the conditions and the acts that bear on one goal, numbered for the search.
#pragma once

#include <cstdint>
#include <vector>

#include <boost/dynamic_bitset.hpp>

#include "agents/planning/task.h"

namespace troupe {

/// An index into a problem's conditions.
using ConditionId = std::uint16_t;
using ConditionSet = boost::dynamic_bitset<std::uint64_t>;

template <typename Visit>
void for_each_in(const ConditionSet& set, const Visit& visit) {
  for (std::size_t id = set.find_first(); id != ConditionSet::npos; id = set.find_next(id)) {
    visit(static_cast<ConditionId>(id));
  }
}

/// One way to do one act, or to meet the goal.
struct Option {
  struct Odds {
    ConditionId condition = 0;
    double chance = 1;
  };

  Act act;  ///< With no actor for the goal.
  ConditionSet needs;
  ConditionSet gives;
  ConditionSet spoils;  ///< For certain,
  ConditionSet risks;   ///< and only perhaps.
  /// What cannot be true both before and after it: what it spoils, and what rules out something
  /// that it needs.
  ConditionSet clashes;
  std::vector<Odds> odds;  ///< Of what it gives or risks, where they are not 1.
  double cooperation = 1;  ///< The chance that the actor does it at all.
  std::vector<Danger> dangers;

  [[nodiscard]] double chance_of(ConditionId condition) const {
    for (const Odds& each : odds) {
      if (each.condition == condition) return each.chance;
    }
    return 1;
  }
};

struct Problem {
  static constexpr std::size_t max_conditions = 1024;

  std::vector<Condition> conditions;
  ConditionSet holding;  ///< Those that are true now.
  std::vector<Option> options;
  /// For each condition, about how many steps it takes to make it true.
  std::vector<double> effort;
  bool cut_short = false;  ///< There was more to consider than the budget allows.
};

/// Works back from the goal, through every act that could give something that is needed.
Problem formulate(const Task& task);

/// A condition that is not true in the state takes one step more than all that the cheapest act to
/// give it needs. It is infinite if nothing can give it.
std::vector<double> efforts_from(const ConditionSet& state, const Problem& problem);

/// Drops the options that could never be done, and fills in `clashes` and `effort`.
void analyze(Problem& problem);

}  // namespace troupe
