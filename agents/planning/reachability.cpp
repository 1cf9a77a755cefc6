// Works forward from how things stand, to find what can never be true together and how far off
// each condition is. This is what keeps the search through partial plans small.
#include <algorithm>
#include <limits>

#include "agents/planning/problem.h"

namespace troupe {
namespace {

/// For each condition, those that can be true along with it. It is among them if it can be true.
using Pairs = std::vector<ConditionSet>;

/// What can be true when the option is about to be done.
ConditionSet compatible_with(const Option& option, const Pairs& pairs,
                             const ConditionSet& reachable) {
  ConditionSet compatible = reachable;
  for_each_in(option.needs, [&](ConditionId need) { compatible &= pairs[need]; });
  return compatible;
}

/// Adds the pairs that doing the option could leave true. Returns whether any was new.
bool spread(const Option& option, Pairs& pairs, ConditionSet& reachable) {
  ConditionSet after = compatible_with(option, pairs, reachable);
  if (!option.needs.is_subset_of(after)) return false;
  after -= option.spoils;
  after |= option.gives;
  reachable |= option.gives;
  bool grew = false;
  for_each_in(option.gives, [&](ConditionId given) {
    if (after.is_subset_of(pairs[given])) return;
    grew = true;
    for_each_in(after - pairs[given], [&](ConditionId other) { pairs[other].set(given); });
    pairs[given] |= after;
  });
  return grew;
}

}  // namespace

std::vector<double> efforts_from(const ConditionSet& state, const Problem& problem) {
  std::vector<double> effort(problem.conditions.size(), std::numeric_limits<double>::infinity());
  for_each_in(state, [&](ConditionId id) { effort[id] = 0; });
  for (bool fell = true; fell;) {
    fell = false;
    for (std::size_t left = problem.options.size(); left > 0; --left) {
      const Option& option = problem.options[left - 1];
      double total = 1;
      for_each_in(option.needs, [&](ConditionId need) { total += effort[need]; });
      for_each_in(option.gives, [&](ConditionId given) {
        fell = fell || total < effort[given];
        effort[given] = std::min(effort[given], total);
      });
    }
  }
  return effort;
}

void analyze(Problem& problem) {
  const std::size_t count = problem.conditions.size();
  ConditionSet reachable = problem.holding;
  Pairs pairs(count, ConditionSet(count));
  for_each_in(problem.holding, [&](ConditionId id) { pairs[id] = problem.holding; });
  for (bool grew = true; grew;) {
    grew = false;
    // The options were found from the goal backward, so the last are the first that can be done.
    for (std::size_t left = problem.options.size(); left > 0; --left) {
      grew = spread(problem.options[left - 1], pairs, reachable) || grew;
    }
  }
  for (Option& option : problem.options) {
    option.clashes = ~compatible_with(option, pairs, reachable);
  }
  std::erase_if(problem.options,
                [](const Option& option) { return option.needs.intersects(option.clashes); });
  for (Option& option : problem.options) option.clashes |= option.spoils;
  problem.effort = efforts_from(problem.holding, problem);
}

}  // namespace troupe
