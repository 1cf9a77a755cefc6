#include "agents/mind/pursuit.h"

#include <algorithm>

#include "agents/mind/coping.h"
#include "agents/mind/moves.h"
#include "agents/mind/prospects.h"
#include "agents/planning/forecast.h"

namespace troupe {
namespace {

using Sort = Thought::Sort;

/// Within a turn she has one part in so many of her budget.
constexpr std::uint32_t haste = 20;

/// A goal that has used up her whole budget lies dormant this many times as long as another.
constexpr int rest_after_exhaustion = 10;

void learn_cooperation(Mind& mind, const Act& act, bool done) {
  const PlanningSettings& settings = mind.rules.settings.planning;
  Experience& experience = mind.agent.agenda.experience;
  const Eventuality what{act.action, Eventuality::Part::cooperation, 0, act.actor};
  experience.learn(what, experience.chance_of(what, settings.cooperation), done, settings.learning);
}

bool holds_for(const Outlook& outlook, const Aim& aim, Expression Goal::*condition) {
  return Evaluator(outlook, aim.frame())
      .holds(outlook.surroundings.rules.goals[aim.goal].*condition);
}

void end(Mind& mind, const Intention& intention, Sort how) {
  Agenda& agenda = mind.agent.agenda;
  GoalRecord& record = agenda.edit_record(intention.aim.goal);
  const bool unplannable = how == Sort::budget_spent || how == Sort::going_in_circles ||
                           (how == Sort::no_plan && !record.planned);
  mind.think(how, intention.aim).is_warning = unplannable && !std::exchange(record.warned, true);
  if (how == Sort::achieved) {
    ++record.successes;
  } else {
    ++(intention.tried ? record.failures : record.given_up);
    const Duration rest = mind.rules.settings.planning.retry *
                          (how == Sort::budget_spent ? rest_after_exhaustion : 1);
    agenda.lapses.push_back({intention.aim, mind.outlook.surroundings.now + rest});
  }
  feel_the_outcome(mind, intention, how == Sort::achieved);
}

/// Whether somebody in sight has started on a step of the plan, which takes time.
bool is_under_way(const Outlook& outlook, const Plan& plan) {
  return std::ranges::any_of(outlook.surroundings.company, [&](const CopyOnWrite<Agent>& other) {
    const auto is_it = [&](const Plan::Step& step) {
      return other->undertaking->same_deed(step.act);
    };
    return other->undertaking && std::ranges::any_of(plan.steps, is_it);
  });
}

/// Those whom she waited for in vain seem less willing now, so she plans again.
void stop_waiting(Mind& mind, Intention& intention) {
  const Plan plan = std::exchange(intention.plan, std::nullopt).value_or(Plan{});
  for (const Plan::Step& step : plan.steps) {
    if (step.act.actor != mind.agent.name && plan.is_ready(step)) {
      learn_cooperation(mind, step.act, false);
    }
  }
  intention.wait_until.reset();
  ++intention.missed_waits;
}

std::optional<Sort> take_stock_of(Mind& mind, Intention& intention) {
  check_risks(mind, intention);
  if (holds_for(mind.outlook, intention.aim, &Goal::succeeds)) return Sort::achieved;
  if (holds_for(mind.outlook, intention.aim, &Goal::fails)) return Sort::failed;
  if (intention.wait_until && is_under_way(mind.outlook, intention.plan.value()))
    intention.wait_until.reset();
  if (intention.wait_until && *intention.wait_until <= mind.outlook.surroundings.now) {
    stop_waiting(mind, intention);
    if (intention.missed_waits >= mind.rules.settings.planning.waits) {
      disengage(mind, intention.aim);
      return Sort::hopeless;
    }
  }
  return std::nullopt;
}

/// The aims whose `when` holds, and that are neither won nor lost already.
std::vector<Aim> aims_on_offer(const Outlook& outlook) {
  std::vector<Aim> aims;
  for (const std::uint32_t index : outlook.personality().goals) {
    const Goal& goal = outlook.surroundings.rules.goals[index];
    Evaluator evaluator(outlook);
    if (!evaluator.holds(goal.condition)) continue;
    evaluator.each(goal.loop, [&] {
      if (evaluator.holds(goal.succeeds) || evaluator.holds(goal.fails)) return true;
      Aim& aim = aims.emplace_back(Aim{index});
      for (std::size_t slot = 0; slot < goal.variables.size(); ++slot) {
        aim.arguments[slot] = evaluator.frame()[slot].name();
      }
      return true;
    });
  }
  return aims;
}

void take_up_goals(Mind& mind) {
  Agenda& agenda = mind.agent.agenda;
  const std::vector<Aim> aims = aims_on_offer(mind.outlook);
  std::erase_if(agenda.lapses, [&](const Agenda::Lapse& lapse) {
    return lapse.until <= mind.outlook.surroundings.now || std::ranges::count(aims, lapse.aim) == 0;
  });
  for (const Aim& aim : aims) {
    if (agenda.intentions.size() >= mind.rules.settings.planning.intentions) return;
    if (std::ranges::count(agenda.intentions, aim, &Intention::aim) > 0 ||
        std::ranges::count(agenda.lapses, aim, &Agenda::Lapse::aim) > 0) {
      continue;
    }
    mind.think(Sort::adopted, aim);
    feel_the_prospect(mind, agenda.intentions.emplace_back(Intention{aim}),
                      mind.rules.settings.planning.first_guess);
  }
}

/// The first step that is ready and that the rules let her take, or with `blocked` do not.
const Plan::Step* own_step(const Outlook& outlook, const Plan& plan, bool blocked) {
  const auto step = std::ranges::find_if(plan.steps, [&](const Plan::Step& each) {
    return each.act.actor == outlook.self && plan.is_ready(each) &&
           (obstacle_to(outlook, each.act) != Obstacle::none) == blocked;
  });
  return step != plan.steps.end() ? &*step : nullptr;
}

/// Brings the plan up to date. Returns how the intention has ended, if it has.
std::optional<Sort> attend_to(Mind& mind, Intention& intention, Budget& budget) {
  const Outlook& outlook = mind.outlook;
  if (!holds_for(outlook, intention.aim, &Goal::pursued_when)) return std::nullopt;
  const std::optional<Plan>& plan = intention.plan;
  if (plan && plan->awaits(mind.agent.agenda.experience, outlook.situation())) return std::nullopt;
  if (!plan || plan->is_stale(outlook.situation()) || own_step(outlook, *plan, true) != nullptr) {
    const PlanningSettings& settings = mind.rules.settings.planning;
    const bool had_it_all = budget == Budget{settings.nodes, settings.acts};
    const std::optional<Sort> ending = cope(mind, intention, budget);
    if (ending == Sort::budget_spent && !had_it_all) {
      mind.agent.agenda.pondering = outlook.surroundings.now;
      intention.wait_until.reset();
      return std::nullopt;
    }
    if (ending) return ending;
  }
  if (plan->steps.empty() || own_step(outlook, *plan, false) != nullptr ||
      is_under_way(outlook, *plan)) {
    intention.wait_until.reset();
  } else if (!intention.wait_until) {
    intention.wait_until = outlook.surroundings.now + mind.rules.settings.planning.patience;
  }
  return std::nullopt;
}

}  // namespace

void follow(Mind& mind, const Act& act, bool failed, std::span<const Fact> seen) {
  if (mind.outlook.personality().goals.empty()) return;
  Agenda& agenda = mind.agent.agenda;
  const Repertoire* repertoire = nullptr;
  for (Intention& intention : agenda.intentions) {
    if (!intention.plan || !intention.plan->note(act)) continue;
    repertoire = &mind.rules.goals[intention.aim.goal].repertoire;
    intention.tried = true;
    intention.wait_until.reset();
    intention.missed_waits = 0;
  }
  if (repertoire == nullptr) return;
  if (act.actor != mind.agent.name) return learn_cooperation(mind, act, !failed);
  const PlanningSettings& settings = mind.rules.settings.planning;
  learn_from(act, failed, seen, mind.outlook.situation(), *repertoire,
             mind.outlook.surroundings.now + settings.patience, settings.learning,
             agenda.experience);
}

void heed(Mind& mind, Symbol goal) {
  for (const std::uint32_t index : mind.outlook.personality().goals) {
    if (mind.rules.goals[index].name != goal) continue;
    Agenda& agenda = mind.agent.agenda;
    GoalRecord& record = agenda.edit_record(index);
    for (double* shift : {&record.success_shift, &record.failure_shift}) {
      *shift = std::min(*shift + mind.rules.settings.planning.advice, full_scale);
    }
    std::erase_if(agenda.lapses, [&](const Agenda::Lapse& each) { return each.aim.goal == index; });
    mind.think(Sort::heeded, {index});
    for (Intention& intention : agenda.intentions) {
      if (intention.aim.goal == index && intention.plan)
        feel_the_prospect(mind, intention, intention.plan->probability);
    }
  }
}

void reflect(Mind& mind, Occasion occasion) {
  Agenda& agenda = mind.agent.agenda;
  const PlanningSettings& settings = mind.rules.settings.planning;
  const auto has_ended = [&](const Intention& intention, std::optional<Sort> how) {
    if (how) end(mind, intention, *how);
    return how.has_value();
  };
  agenda.pondering.reset();
  agenda.experience.settle(mind.outlook.situation(), mind.outlook.surroundings.now,
                           settings.learning);
  for (auto each = agenda.intentions.begin(); each != agenda.intentions.end();) {
    each = has_ended(*each, take_stock_of(mind, *each)) ? agenda.intentions.erase(each) : each + 1;
  }
  if (mind.agent.controller == Controller::player || mind.agent.undertaking) return;

  if (occasion != Occasion::timeout) take_up_goals(mind);
  if (agenda.intentions.size() > 1) {
    std::ranges::stable_sort(agenda.intentions, std::greater{}, [&](const Intention& intention) {
      return claim_on_attention(mind.outlook, intention);
    });
  }
  const std::uint32_t parts = occasion == Occasion::turn ? haste : 1;
  Budget budget{settings.nodes / parts, settings.acts / parts};
  for (auto each = agenda.intentions.begin();
       each != agenda.intentions.end() && !agenda.pondering;) {
    if (has_ended(*each, attend_to(mind, *each, budget))) {
      each = agenda.intentions.erase(each);
    } else if (each + 1 == agenda.intentions.end() || next_step(mind.outlook, *each) != nullptr) {
      return;
    } else {
      ++each;
    }
  }
}

const Plan::Step* next_step(const Outlook& outlook, const Intention& intention) {
  const bool current = intention.plan && holds_for(outlook, intention.aim, &Goal::pursued_when) &&
                       !intention.plan->is_stale(outlook.situation());
  return current ? own_step(outlook, *intention.plan, false) : nullptr;
}

}  // namespace troupe
