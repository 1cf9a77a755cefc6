#include "agents/mind/pursuit.h"

#include <algorithm>

#include "agents/mind/appetite.h"
#include "agents/mind/attention.h"
#include "agents/mind/coping.h"
#include "agents/mind/instinct.h"
#include "agents/mind/methods.h"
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
  if (how == Sort::dropped) {
    mind.think(how, intention.aim);
    return lose_the_prospect(mind, intention);
  }
  const bool achieved = how == Sort::achieved;
  // Running out of budget is no fault of the goal's if she was too agitated to use much of it.
  constexpr double clear_enough = 0.5;
  const bool exhausted = how == Sort::budget_spent && resolution_of(mind.outlook) >= clear_enough;
  if (intention.tried) learn_from_try(mind, intention, achieved);

  Agenda& agenda = mind.agent.agenda;
  GoalRecord& record = agenda.edit_record(intention.aim.goal);
  const Goal& goal = mind.rules.goals[intention.aim.goal];
  const bool unplannable = exhausted || how == Sort::going_in_circles ||
                           (how == Sort::no_plan && !record.planned && goal.tries.empty());
  mind.think(how, intention.aim).is_warning = unplannable && !std::exchange(record.warned, true);
  if (achieved) {
    ++record.successes;
  } else {
    ++(intention.tried ? record.failures : record.given_up);
  }

  const Duration rest =
      achieved ? goal.again_after
               : mind.rules.settings.planning.retry * (exhausted ? rest_after_exhaustion : 1);
  if (!achieved || rest > Duration::zero()) {
    const bool recurs = achieved || (intention.tried && follows_need(mind.rules, intention.aim));
    agenda.lapses.push_back({intention.aim, mind.outlook.surroundings.now + rest, recurs});
  }
  feel_the_outcome(mind, intention, achieved);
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
  if (intention.outcome) return *intention.outcome ? Sort::achieved : Sort::failed;
  if (holds_for(mind.outlook, intention.aim, &Goal::succeeds)) return Sort::achieved;
  if (holds_for(mind.outlook, intention.aim, &Goal::fails)) return Sort::failed;
  if (has_lost_its_point(mind.outlook, intention)) return Sort::dropped;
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

/// The first step that is ready and that the rules let her take, or with `blocked` do not.
const Plan::Step* own_step(const Outlook& outlook, const Plan& plan, bool blocked) {
  const auto step = std::ranges::find_if(plan.steps, [&](const Plan::Step& each) {
    return each.act.actor == outlook.self && plan.is_ready(each) &&
           (obstacle_to(outlook, each.act) != Obstacle::none) == blocked;
  });
  return step != plan.steps.end() ? &*step : nullptr;
}

/// Habit first, then a plan, then trial and error. Returns why she is left with no steps, if she
/// is.
std::optional<Sort> find_steps(Mind& mind, Intention& intention, Budget& budget, bool is_whole) {
  if (follow_given_steps(mind, intention) || follow_habit(mind, intention, false))
    return std::nullopt;
  const std::optional<Sort> ending = cope(mind, intention, budget);
  const bool is_at_a_loss = ending == Sort::no_plan || (ending == Sort::budget_spent && is_whole);
  if (is_at_a_loss && (follow_habit(mind, intention, true) || experiment(mind, intention)))
    return std::nullopt;
  return ending;
}

/// Brings the plan up to date. Returns how the intention has ended, if it has.
std::optional<Sort> attend_to(Mind& mind, Intention& intention, Budget& budget, Budget whole) {
  const Outlook& outlook = mind.outlook;
  const std::optional<Plan>& plan = intention.plan;
  if (plan && plan->awaits(mind.agent.agenda.experience, outlook.situation())) return std::nullopt;
  if (!plan || plan->is_stale(outlook.situation()) || own_step(outlook, *plan, true) != nullptr) {
    const bool had_it_all = budget == whole;
    const std::optional<Sort> ending = find_steps(mind, intention, budget, had_it_all);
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

/// Attends to her intentions in their order, and then to what she has left on offer, until one has
/// a step for her.
void find_something_to_do(Mind& mind, std::span<const Wish> on_offer, Occasion occasion) {
  const PlanningSettings& settings = mind.rules.settings.planning;
  std::vector<Intention>& intentions = mind.agent.agenda.intentions;
  if (intentions.empty() && on_offer.empty()) return;
  const double nodes = std::ceil(settings.nodes * resolution_of(mind.outlook));
  const Budget whole{static_cast<std::uint32_t>(nodes), settings.acts};
  Budget budget =
      occasion == Occasion::turn ? Budget{whole.nodes / haste, whole.acts / haste} : whole;

  for (std::size_t next = 0; !mind.agent.agenda.pondering;) {
    if (next == intentions.size()) {
      if (on_offer.empty() || !adopt(mind, on_offer.front().aim)) return;
      on_offer = on_offer.subspan(1);
    }
    const auto each = intentions.begin() + static_cast<std::ptrdiff_t>(next);
    if (!holds_for(mind.outlook, each->aim, &Goal::pursued_when)) {
      ++next;
      continue;
    }
    if (const std::optional<Sort> ending = attend_to(mind, *each, budget, whole)) {
      end(mind, *each, *ending);
      intentions.erase(each);
    } else if (next_step(mind.outlook, *each) != nullptr) {
      for (Intention& other : intentions) other.engaged = &other == &*each;
      return;
    } else {
      ++next;
    }
  }
}

}  // namespace

void follow(Mind& mind, const Act& act, bool failed, std::span<const Fact> seen) {
  Agenda& agenda = mind.agent.agenda;
  const Repertoire* repertoire = nullptr;
  for (Intention& intention : agenda.intentions) {
    if (intention.deed && intention.deed->same_deed(act)) {
      intention.outcome = !failed;
      intention.tried = true;
    }
    if (!intention.plan || !intention.plan->note(act)) continue;
    if (act.actor == mind.agent.name) note_step(mind, intention, act, failed);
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
  agenda.pondering.reset();
  be_surprised(mind,
               agenda.experience.settle(mind.outlook.situation(), mind.outlook.surroundings.now,
                                        mind.rules.settings.planning.learning));
  for (auto each = agenda.intentions.begin(); each != agenda.intentions.end();) {
    const std::optional<Sort> ending = take_stock_of(mind, *each);
    if (ending) end(mind, *each, *ending);
    each = ending ? agenda.intentions.erase(each) : each + 1;
  }
  if (mind.agent.controller != Controller::mind || mind.agent.undertaking) return;

  const std::vector<Wish> on_offer =
      occasion == Occasion::timeout ? std::vector<Wish>{} : take_up_goals(mind);
  rank_intentions(mind);
  find_something_to_do(mind, on_offer, occasion);
}

const Plan::Step* next_step(const Outlook& outlook, const Intention& intention) {
  const bool current = intention.plan && holds_for(outlook, intention.aim, &Goal::pursued_when) &&
                       !intention.plan->is_stale(outlook.situation());
  return current ? own_step(outlook, *intention.plan, false) : nullptr;
}

}  // namespace troupe
