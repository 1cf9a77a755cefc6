// Takes a condition of the scenario language apart into what a planner can work toward.
#pragma once

#include <vector>

#include "agents/logic/evaluator.h"
#include "agents/planning/situation.h"

namespace troupe {

/// Conditions of which all must hold.
using Requirement = std::vector<Condition>;

/// The ways in which something could come to be true.
struct Ways {
  static constexpr std::size_t most = 64;

  std::vector<Requirement> any_of;  ///< Empty if there is no way.
  bool cut_short = false;           ///< There were over `most`.

  static Ways of(bool truth) { return truth ? Ways{{Requirement{}}} : Ways{}; }

  [[nodiscard]] bool free() const { return any_of.size() == 1 && any_of[0].empty(); }

  void require(const Ways& also);
  void allow(Ways other);
};

/// Facts whose predicate is `changeable`, and comparisons of one with anything, become conditions.
/// All else is taken to stay as the evaluator finds it now.
Ways ways_to(const Expression& condition, Evaluator& evaluator, const Situation& situation,
             const std::vector<bool>& changeable);

}  // namespace troupe
