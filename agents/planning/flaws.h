// What is still wrong with a partial plan, which of it to mend first, and how much work is left.
#pragma once

#include <cstdint>
#include <optional>

#include "agents/planning/partial_plan.h"

namespace troupe {

struct Flaw {
  enum class Sort : std::uint8_t { open_precondition, free_variable, threat };

  Sort sort{};
  std::size_t index = 0;  ///< Of the open precondition, or of the step with a free variable.
  PartialPlan::Threat threat;
};

struct Diagnosis {
  std::optional<Flaw> flaw;  ///< The one to mend next. With none, the plan is complete.
  std::size_t threats = 0;   ///< To its links and to her interests.
  double effort = 0;         ///< About how many new steps it will take.
  double doubt = 0;  ///< How many more, if the steps that are there cannot be put to a second use.
};

/// The steps, the start among them, from which a link could close the open precondition.
StepSet supporters(const PartialPlan& plan, const PartialPlan::Need& need, const Problem& problem);

/// Settles the threats that leave no choice, and looks at the rest. Empty if it is a dead end.
std::optional<Diagnosis> diagnose(PartialPlan& plan, const Problem& problem, Patterns& patterns);

}  // namespace troupe
