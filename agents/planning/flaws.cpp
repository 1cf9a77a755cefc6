#include "agents/planning/flaws.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace troupe {
namespace {

/// A flaw that leaves no choice comes first, and then free variables. Preconditions follow from
/// the front of the plan to its back, because what an early step can count on is known best.
/// Threats come last, since most are settled along the way. Of equals, it takes the one with the
/// fewest ways to mend it, and then the newest.
class Triage {
 public:
  static constexpr int variables = 1;
  static constexpr int threats = std::numeric_limits<int>::max();
  static int precondition_of(const PartialPlan::Step& step) {
    return variables + std::popcount(step.earlier);
  }

  void offer(const Flaw& flaw, int stage, std::size_t ways) {
    const std::pair urgency(ways == 1 ? 0 : stage, ways);
    if (first && urgency > urgency_) return;
    first = flaw;
    urgency_ = urgency;
  }

  std::optional<Flaw> first;

 private:
  std::pair<int, std::size_t> urgency_;
};

/// A step that uses a condition up needs a supporter to itself. `claimed` has those that are taken.
void estimate(const PartialPlan& plan, const PartialPlan::Need& need, StepSet existing,
              const Problem& problem, StepSet& claimed, Diagnosis& diagnosis) {
  const double effort = std::max(problem.effort[need.condition], 1.0);
  const bool uses_it_up = plan.steps[need.step].pattern->clashes[need.condition];
  const StepSet available = uses_it_up ? existing & ~claimed : existing;
  if (available == 0) {
    diagnosis.effort += existing == 0 ? effort : 1;
    return;
  }
  if (uses_it_up) claimed |= std::bit_floor(available);
  if ((existing & only(PartialPlan::start)) == 0) diagnosis.doubt += effort;
}

}  // namespace

StepSet supporters(const PartialPlan& plan, const PartialPlan::Need& need, const Problem& problem) {
  StepSet found = 0;
  for_each_step(plan.steps[PartialPlan::finish].earlier, [&](StepId step) {
    const ConditionSet& gives =
        step == PartialPlan::start ? problem.holding : plan.steps[step].pattern->may_give;
    if (gives[need.condition] && plan.could_support(step, need)) found |= only(step);
  });
  return found;
}

std::optional<Diagnosis> diagnose(PartialPlan& plan, const Problem& problem, Patterns& patterns) {
  const std::optional<std::vector<PartialPlan::Threat>> threats = plan.settle_threats();
  if (!threats) return std::nullopt;
  Diagnosis diagnosis{.threats = threats->size()};
  Triage triage;
  std::vector<StepSet> claimed(problem.conditions.size());
  for (std::size_t index = 0; index < plan.open.size(); ++index) {
    const PartialPlan::Need& need = plan.open[index];
    const StepSet existing = supporters(plan, need, problem);
    const std::size_t ways = static_cast<std::size_t>(std::popcount(existing)) +
                             patterns.providers(need.condition).size();
    if (ways == 0) return std::nullopt;
    estimate(plan, need, existing, problem, claimed[need.condition], diagnosis);
    triage.offer({Flaw::Sort::open_precondition, index},
                 Triage::precondition_of(plan.steps[need.step]), ways);
  }
  for (std::size_t step = PartialPlan::finish; step < plan.steps.size(); ++step) {
    const Pattern& pattern = *plan.steps[step].pattern;
    diagnosis.effort += pattern.further_effort;
    diagnosis.threats += pattern.dangers;
    if (pattern.is_bound()) continue;
    triage.offer({Flaw::Sort::free_variable, step}, Triage::variables,
                 patterns.bindings(pattern).size());
  }
  for (const PartialPlan::Threat& threat : *threats) {
    triage.offer({Flaw::Sort::threat, 0, threat}, Triage::threats, 2);
  }
  diagnosis.flaw = triage.first;
  return diagnosis;
}

}  // namespace troupe
