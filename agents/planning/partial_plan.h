// A plan in the making: steps, orderings and causal links, and the flaws that are left in it.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "agents/planning/patterns.h"

namespace troupe {

using StepId = std::uint8_t;

template <typename Visit>
void for_each_step(StepSet steps, const Visit& visit) {
  for (; steps != 0; steps &= steps - 1) visit(static_cast<StepId>(std::countr_zero(steps)));
}

struct PartialPlan {
  static constexpr StepId start = 0;   ///< It gives what is true now.
  static constexpr StepId finish = 1;  ///< It needs the goal.

  struct Step {
    const Pattern* pattern = nullptr;  ///< Null for the start.
    StepSet earlier = 0;               ///< All that must come before it, however indirectly,
    StepSet later = 0;                 ///< and after it.
  };
  struct Link {
    StepId from = 0;
    StepId to = 0;
    ConditionId condition = 0;
  };
  /// A precondition that has no link yet.
  struct Need {
    StepId step = 0;
    ConditionId condition = 0;
  };
  /// A step that could come within a link, and undo its condition.
  struct Threat {
    std::uint16_t link = 0;
    StepId step = 0;

    bool operator==(const Threat&) const = default;
  };

  /// The plan with no steps but the start and the finish.
  explicit PartialPlan(const Pattern& goal);

  [[nodiscard]] bool is_full() const { return steps.size() == max_plan_steps + 2; }
  [[nodiscard]] bool may_precede(StepId first, StepId second) const {
    return first != second && (steps[first].earlier & only(second)) == 0;
  }

  /// Its preconditions become open.
  StepId add_step(const Pattern& pattern);

  /// Binds more of the step's variables, which may open further preconditions.
  void bind(StepId step, const Pattern& narrower);

  /// `first` must be able to precede `second`.
  void order(StepId first, StepId second);

  /// Closes the open precondition at this position, with a link from the step.
  void support(std::size_t need, StepId from);

  /// The threats that are left, after settling each that only one ordering could. Empty if some
  /// threat cannot be settled at all.
  std::optional<std::vector<Threat>> settle_threats();

  /// Whether a link from the step could last until the need, as far as can be seen already.
  [[nodiscard]] bool could_support(StepId from, const Need& need) const;

  /// Whether the threat is only a chance, which she may take.
  [[nodiscard]] bool is_a_risk(const Threat& threat) const {
    return !steps[threat.step].pattern->clashes[links[threat.link].condition];
  }

  std::vector<Step> steps;
  std::vector<Link> links;
  std::vector<Need> open;
  std::vector<Threat> risked;  ///< Threats that she has decided to live with.

 private:
  [[nodiscard]] StepSet could_come_within(const Link& link) const;
  [[nodiscard]] bool threatens(const Threat& threat) const;

  /// Returns false if the threat can be neither settled nor risked.
  bool settle(const Threat& threat, std::vector<Threat>& left);
};

}  // namespace troupe
