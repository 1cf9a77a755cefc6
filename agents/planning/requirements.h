// Takes a condition of the scenario language apart into what a planner can work toward.
#pragma once

#include <vector>

#include "agents/logic/evaluator.h"
#include "agents/planning/supposition.h"

namespace troupe {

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

/// The ways for the condition to be `wanted`, in the case that the evaluator's viewpoint supposes.
/// Facts that are open become conditions, and all else is taken to stay as it is.
Ways ways_to(bool wanted, const Expression& condition, Evaluator& evaluator,
             Supposition& supposition);

/// The same over all the cases, for a condition of her own.
Ways ways_to(bool wanted, const Expression& condition, const Frame& frame,
             const Situation& situation, const Repertoire& repertoire);

}  // namespace troupe
