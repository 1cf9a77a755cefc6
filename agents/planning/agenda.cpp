#include "agents/planning/agenda.h"

#include <algorithm>

namespace troupe {

GoalRecord Agenda::record(std::uint32_t goal) const {
  const auto found = std::ranges::find(records, goal, &GoalRecord::goal);
  return found != records.end() ? *found : GoalRecord{goal};
}

GoalRecord& Agenda::edit_record(std::uint32_t goal) {
  const auto found = std::ranges::find(records, goal, &GoalRecord::goal);
  return found != records.end() ? *found : records.emplace_back(GoalRecord{goal});
}

const Practice* Agenda::practice(const Aim& aim) const {
  const auto found = std::ranges::find(practices, aim, &Practice::aim);
  return found != practices.end() ? &*found : nullptr;
}

Practice& Agenda::edit_practice(const Aim& aim) {
  const auto found = std::ranges::find(practices, aim, &Practice::aim);
  if (found != practices.end()) {
    std::rotate(found, found + 1, practices.end());
    return practices.back();
  }
  if (practices.size() == Experience::most_held) practices.erase(practices.begin());
  return practices.emplace_back(Practice{aim});
}

double Agenda::resignation_to(Symbol interest) const {
  const auto found = std::ranges::find(resignations, interest, &Resignation::interest);
  return found != resignations.end() ? found->amount : 0;
}

void Agenda::resign_to(Symbol interest, double amount) {
  const auto found = std::ranges::find(resignations, interest, &Resignation::interest);
  (found != resignations.end() ? *found : resignations.emplace_back(Resignation{interest}))
      .amount += amount;
}

void Agenda::drop_plans() {
  for (Intention& intention : intentions) {
    intention.plan.reset();
    intention.wait_until.reset();
  }
}

void Agenda::bar(const Act& act, Time now) {
  const auto is_it = [&](const Plan::Step& step) { return step.act.same_deed(act); };
  for (Intention& intention : intentions) {
    if (!intention.plan || std::ranges::none_of(intention.plan->steps, is_it)) continue;
    if (intention.barred.size() == Experience::most_held)
      intention.barred.erase(intention.barred.begin());
    intention.barred.push_back(act);
    intention.plan.reset();
    intention.wait_until.reset();
    ++intention.setbacks;
    pondering = now;
  }
}

std::optional<Time> Agenda::deadline() const {
  std::optional<Time> first = pondering;
  const auto note = [&](Time until) { first = std::min(first.value_or(until), until); };
  for (const Expectation& expectation : experience.expectations) note(expectation.until);
  for (const Intention& intention : intentions) {
    if (intention.wait_until) note(*intention.wait_until);
  }
  return first;
}

}  // namespace troupe
