#include "agents/explanation/means.h"

#include <algorithm>

namespace troupe {

bool sets_predicate(const Action& action, std::uint32_t predicate) {
  const auto is_on_it = [&](const Effect& effect) {
    return effect.fact.operation == Operation::fact && effect.fact.index == predicate;
  };
  return std::ranges::any_of(action.effects, is_on_it) ||
         std::ranges::any_of(action.expects, is_on_it);
}

Means means_to(const Goal& goal, const Rules& rules) {
  Means means;
  std::vector<std::uint32_t> needed;
  const auto need = [&](const Expression& condition) {
    mentions(condition, rules.vocabulary, [&](const Expression& part) {
      if (part.operation == Operation::fact && std::ranges::count(needed, part.index) == 0)
        needed.push_back(part.index);
      return false;
    });
  };
  const auto use = [&](ActionId action) {
    if (std::ranges::count(means.actions, action) > 0) return;
    means.actions.push_back(action);
    need(rules.actions[action].condition);
  };
  need(goal.succeeds);
  if (goal.deed) use(goal.deed->action);
  for (const ActionId action : goal.repertoire.own) {
    if (rules.actions[action].destination) use(action);
  }
  std::vector<ActionId> repertoire = goal.repertoire.own;
  std::ranges::copy(goal.repertoire.others, std::back_inserter(repertoire));
  for (std::size_t next = 0; next < needed.size();) {
    const std::uint32_t predicate = needed[next++];
    const auto sets_it = [&](ActionId action) {
      return sets_predicate(rules.actions[action], predicate);
    };
    if (std::ranges::none_of(repertoire, sets_it)) means.unsettable.push_back(predicate);
    for (const ActionId action : repertoire) {
      if (sets_it(action)) use(action);
    }
  }
  return means;
}

}  // namespace troupe
