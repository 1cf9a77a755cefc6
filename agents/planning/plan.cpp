#include "agents/planning/plan.h"

#include <algorithm>

namespace troupe {

bool Plan::is_ready(const Step& step) const {
  StepSet done = 0;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (steps[index].done) done |= only(index);
  }
  return !step.done && (step.after & ~done) == 0;
}

bool Plan::note(const Act& act) {
  const auto step = std::ranges::find_if(
      steps, [&](const Step& each) { return each.act.same_deed(act) && is_ready(each); });
  if (step == steps.end()) return false;
  step->done = true;
  return true;
}

bool Plan::awaits(const Experience& experience, const Situation& situation) const {
  return std::ranges::any_of(links, [&](const Link& link) {
    const auto would_do = [&](const Expectation& expectation) {
      return expectation.condition.key == link.condition.key &&
             expectation.what.action == steps[link.from].act.action;
    };
    return link.from != Link::outside && steps[link.from].done &&
           !situation.holds(link.condition) &&
           std::ranges::any_of(experience.expectations, would_do);
  });
}

bool Plan::is_stale(const Situation& situation) const {
  return std::ranges::any_of(steps, &Step::done) ||
         std::ranges::any_of(
             links, [&](const Link& link) { return situation.holds(link.condition) != link.held; });
}

}  // namespace troupe
