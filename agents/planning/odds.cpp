#include "agents/planning/odds.h"

#include <algorithm>
#include <numeric>

namespace troupe {
namespace {

/// A step's effects mostly stand or fall together, so it is as likely as the least likely of them.
double chance_of_step(const PartialPlan& plan, StepId step, const Option& option) {
  double least = 1;
  if (!option.odds.empty()) {
    for (const PartialPlan::Link& link : plan.links) {
      if (link.from == step) least = std::min(least, option.chance_of(link.condition));
    }
  }
  return option.cooperation * least;
}

/// An interest is in as much danger as the most dangerous step puts it in.
void add_dangers(const Option& option, std::vector<Danger>& dangers) {
  for (const Danger& danger : option.dangers) {
    if (!danger.interest) continue;
    const auto known = std::ranges::find(dangers, danger.interest, &Danger::interest);
    if (known == dangers.end()) {
      dangers.push_back(danger);
    } else {
      known->chance = std::max(known->chance, danger.chance);
    }
  }
}

}  // namespace

double probability_of(const PartialPlan& plan, const Problem& problem, const Task& task) {
  double probability = 1;
  for_each_step(plan.steps[PartialPlan::finish].earlier & ~only(PartialPlan::start),
                [&](StepId step) {
                  double best = 0;
                  for (const std::uint32_t option : plan.steps[step].pattern->options) {
                    best = std::max(best, chance_of_step(plan, step, problem.options[option]));
                    if (best == 1) break;
                  }
                  probability *= best;
                });
  for (const PartialPlan::Threat& threat : plan.risked) {
    double least = 1;
    for (const std::uint32_t option : plan.steps[threat.step].pattern->options) {
      least = std::min(least, problem.options[option].chance_of(plan.links[threat.link].condition));
    }
    probability *= 1 - least * (task.wishful ? task.settings.wishful : 1);
  }
  return probability;
}

Plan finished(const PartialPlan& plan, const Problem& problem, const Task& task) {
  // A step has more steps before it than any of those steps has.
  std::vector<StepId> sequence(plan.steps.size() - 2);
  std::iota(sequence.begin(), sequence.end(), PartialPlan::finish + 1);
  std::ranges::stable_sort(sequence, {},
                           [&](StepId step) { return std::popcount(plan.steps[step].earlier); });
  std::vector<std::uint32_t> position(plan.steps.size(), Plan::Link::outside);
  Plan result{.probability = probability_of(plan, problem, task)};
  for (const StepId step : sequence) {
    const Option& option = problem.options[plan.steps[step].pattern->options[0]];
    position[step] = static_cast<std::uint32_t>(result.steps.size());
    Plan::Step& kept = result.steps.emplace_back(Plan::Step{option.act});
    for_each_step(plan.steps[step].earlier & ~only(PartialPlan::start),
                  [&](StepId earlier) { kept.after |= only(position[earlier]); });
    add_dangers(option, result.dangers);
  }
  result.links.reserve(plan.links.size());
  for (const auto& [from, to, condition] : plan.links) {
    result.links.push_back(
        {position[from], position[to], problem.conditions[condition], problem.holding[condition]});
  }
  return result;
}

}  // namespace troupe
