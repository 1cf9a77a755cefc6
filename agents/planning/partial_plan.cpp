#include "agents/planning/partial_plan.h"

#include <algorithm>

namespace troupe {

PartialPlan::PartialPlan(const Pattern& goal)
    : steps{{.later = only(finish)}, {.pattern = &goal, .earlier = only(start)}} {
  for_each_in(goal.needs, [&](ConditionId need) { open.push_back({finish, need}); });
}

StepId PartialPlan::add_step(const Pattern& pattern) {
  const auto step = static_cast<StepId>(steps.size());
  steps.push_back({&pattern, only(start), only(finish)});
  steps[start].later |= only(step);
  steps[finish].earlier |= only(step);
  for_each_in(pattern.needs, [&](ConditionId need) { open.push_back({step, need}); });
  return step;
}

void PartialPlan::bind(StepId step, const Pattern& narrower) {
  const Pattern& wider = *steps[step].pattern;
  if (&wider == &narrower) return;
  for_each_in(narrower.needs, [&](ConditionId need) {
    if (!wider.needs[need]) open.push_back({step, need});
  });
  steps[step].pattern = &narrower;
}

void PartialPlan::order(StepId first, StepId second) {
  const StepSet before = steps[first].earlier | only(first);
  const StepSet after = steps[second].later | only(second);
  for_each_step(before, [&](StepId step) { steps[step].later |= after; });
  for_each_step(after, [&](StepId step) { steps[step].earlier |= before; });
}

void PartialPlan::support(std::size_t need, StepId from) {
  const auto [to, condition] = open[need];
  open.erase(open.begin() + static_cast<std::ptrdiff_t>(need));
  links.push_back({from, to, condition});
  order(from, to);
}

StepSet PartialPlan::could_come_within(const Link& link) const {
  return steps[finish].earlier &
         ~(steps[link.from].earlier | only(link.from) | only(link.to) | steps[link.to].later);
}

bool PartialPlan::threatens(const Threat& threat) const {
  const Pattern& pattern = *steps[threat.step].pattern;
  const ConditionId condition = links[threat.link].condition;
  return pattern.clashes[condition] ||
         (pattern.risks[condition] && std::ranges::count(risked, threat) == 0);
}

bool PartialPlan::settle(const Threat& threat, std::vector<Threat>& left) {
  const Link& link = links[threat.link];
  const bool can_demote = may_precede(threat.step, link.from);
  const bool can_promote = may_precede(link.to, threat.step);
  if (is_a_risk(threat) || (can_demote && can_promote)) {
    left.push_back(threat);
  } else if (can_demote) {
    order(threat.step, link.from);
  } else if (can_promote) {
    order(link.to, threat.step);
  } else {
    return false;
  }
  return true;
}

std::optional<std::vector<PartialPlan::Threat>> PartialPlan::settle_threats() {
  std::vector<Threat> left;
  bool sound = true;
  for (bool again = true; again && sound;) {
    again = false;
    left.clear();
    for (std::size_t index = 0; index < links.size() && sound; ++index) {
      for_each_step(could_come_within(links[index]), [&](StepId step) {
        const Threat threat{static_cast<std::uint16_t>(index), step};
        if (!threatens(threat)) return;
        const std::size_t unsettled = left.size();
        sound = sound && settle(threat, left);
        again = again || left.size() == unsettled;
      });
    }
  }
  if (!sound) return std::nullopt;
  return left;
}

bool PartialPlan::could_support(StepId from, const Need& need) const {
  if (!may_precede(from, need.step)) return false;
  const auto undoes = [&](StepId step) { return steps[step].pattern->clashes[need.condition]; };
  bool lasts = true;
  for_each_step(steps[from].later & steps[need.step].earlier,
                [&](StepId between) { lasts = lasts && !undoes(between); });
  // Two steps cannot both use up what one has given.
  const auto uses_it_up = [&](const Link& link) {
    return link.from == from && link.condition == need.condition && undoes(link.to);
  };
  return lasts && !(undoes(need.step) && std::ranges::any_of(links, uses_it_up));
}

}  // namespace troupe
