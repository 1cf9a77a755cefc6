#include "agents/planning/sketch.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <queue>
#include <set>

namespace troupe {
namespace {

/// Indices of options, in the order of doing them. The last is a way to meet the goal.
using Sequence = std::vector<std::uint32_t>;

/// Judging a state takes a look at every option. This many cost about as much as a partial plan.
constexpr std::size_t options_for_a_node = 32;

double distance_from(const ConditionSet& state, const Problem& problem) {
  const std::vector<double> effort = efforts_from(state, problem);
  double nearest = std::numeric_limits<double>::infinity();
  for (const Option& option : problem.options) {
    if (option.act.actor) continue;
    double total = 0;
    for_each_in(option.needs, [&](ConditionId need) { total += effort[need]; });
    nearest = std::min(nearest, total);
  }
  return nearest;
}

class Exploration {
 public:
  Exploration(const Problem& problem, std::uint32_t& budget) : problem_(problem), budget_(budget) {}

  /// Empty if there is none, or the budget has run out.
  Sequence run() && {
    reach(problem_.holding, 0, 0);
    while (!frontier_.empty()) {
      const std::size_t current = frontier_.top().second;
      frontier_.pop();
      const ConditionSet& state = *visits_[current].state;
      for (std::uint32_t index = 0; index < problem_.options.size(); ++index) {
        const Option& option = problem_.options[index];
        if (!option.needs.is_subset_of(state)) continue;
        if (!option.act.actor) return path_to(current, index);
        if (budget_ == 0) return {};
        reach((state - option.spoils) | option.gives, current, index);
      }
    }
    return {};
  }

 private:
  struct Visit {
    const ConditionSet* state;
    std::size_t from;
    std::uint32_t option;
  };
  using Entry = std::pair<double, std::size_t>;

  void reach(ConditionSet state, std::size_t from, std::uint32_t option) {
    const auto [known, is_new] = seen_.insert(std::move(state));
    if (!is_new) return;
    const auto cost = static_cast<std::uint32_t>(1 + problem_.options.size() / options_for_a_node);
    budget_ -= std::min(budget_, cost);
    const double distance = distance_from(*known, problem_);
    if (std::isinf(distance)) return;
    frontier_.emplace(distance, visits_.size());
    visits_.push_back({&*known, from, option});
  }

  [[nodiscard]] Sequence path_to(std::size_t visit, std::uint32_t goal) const {
    Sequence sequence{goal};
    for (; visit != 0; visit = visits_[visit].from) sequence.push_back(visits_[visit].option);
    std::ranges::reverse(sequence);
    return sequence;
  }

  const Problem& problem_;
  std::uint32_t& budget_;
  std::set<ConditionSet> seen_;
  std::vector<Visit> visits_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier_;
};

/// The earliest position from which the condition lasts until `position`, counted from 1. The
/// start is 0.
std::size_t giver_of(ConditionId condition, std::size_t position, const Sequence& sequence,
                     const Problem& problem) {
  std::size_t giver = 0;
  for (std::size_t earlier = position - 1; earlier > 0; --earlier) {
    const Option& option = problem.options[sequence[earlier - 1]];
    if (option.gives[condition]) giver = earlier;
    if (option.clashes[condition]) return giver;
  }
  return problem.holding[condition] ? 0 : giver;
}

/// Keeps the steps that the goal depends on, and settles each threat as the sequence did.
std::optional<PartialPlan> loosen(const Sequence& sequence, const Problem& problem,
                                  Patterns& patterns) {
  if (sequence.empty() || sequence.size() > max_plan_steps) return std::nullopt;
  PartialPlan plan(patterns.of({sequence.back()}));
  std::vector<std::size_t> positions{0, sequence.size()};  // Of each step.
  while (!plan.open.empty()) {
    const PartialPlan::Need need = plan.open.front();
    const std::size_t giver = giver_of(need.condition, positions[need.step], sequence, problem);
    const auto step = static_cast<StepId>(std::ranges::find(positions, giver) - positions.begin());
    if (step == positions.size()) {
      positions.push_back(giver);
      plan.add_step(patterns.of({sequence[giver - 1]}));
    }
    plan.support(0, step);
  }
  const auto is_certain = [&](const PartialPlan::Threat& each) { return !plan.is_a_risk(each); };
  while (const auto threats = plan.settle_threats()) {
    const auto threat = std::ranges::find_if(*threats, is_certain);
    if (threat == threats->end()) return plan;
    const PartialPlan::Link link = plan.links[threat->link];
    if (positions[threat->step] < positions[link.from]) {
      plan.order(threat->step, link.from);
    } else {
      plan.order(link.to, threat->step);
    }
  }
  return std::nullopt;
}

}  // namespace

Sketch sketch(const Problem& problem, Patterns& patterns, std::uint32_t& budget) {
  const Sequence sequence = Exploration(problem, budget).run();
  return {loosen(sequence, problem, patterns), sequence.empty() && budget > 0};
}

}  // namespace troupe
