#include "agents/mind/coping.h"

#include <algorithm>
#include <utility>

#include "agents/logic/distance.h"
#include "agents/mind/appetite.h"
#include "agents/mind/moves.h"
#include "agents/mind/prospects.h"
#include "agents/planning/forecast.h"
#include "agents/planning/planner.h"

namespace troupe {
namespace {

using Sort = Thought::Sort;

/// After dropping this many plans from fear, she stops looking for another.
constexpr std::size_t most_plans_weighed = 8;

/// What keeps each interest whole, and the goal from failing. What is lost cannot be threatened.
std::vector<Protection> protections_of(const Outlook& outlook, const Situation& situation,
                                       const Aim& aim) {
  const Rules& rules = outlook.surroundings.rules;
  std::vector<Protection> protections;
  const auto protect = [&](Symbol interest, bool wanted, const Expression& condition) {
    Ways ways =
        ways_to(wanted, condition, aim.frame(), situation, rules.goals[aim.goal].repertoire);
    const auto kept = std::ranges::find_if(
        ways.any_of, [&](const Requirement& way) { return situation.holds(way); });
    if (kept != ways.any_of.end()) protections.push_back({interest, std::move(*kept)});
  };
  for (const std::uint32_t index : outlook.personality().interests) {
    protect(rules.interests[index].name, true, rules.interests[index].protects);
  }
  protect({}, false, rules.goals[aim.goal].fails);
  return protections;
}

bool is_accepted(const Intention& intention, const Danger& danger) {
  return std::ranges::count(intention.accepted, danger.interest, &Danger::interest) > 0;
}

/// She fears for each interest that the plan threatens. If the worst of those fears is stronger
/// than what she feels for the goal, she drops the plan, and this returns that danger. Otherwise
/// she goes ahead, either resigned to the loss or telling herself that it will not come.
std::optional<Danger> face_dangers(Mind& mind, Intention& intention, const Plan& plan,
                                   bool wishful) {
  const PlanningSettings& settings = mind.rules.settings.planning;
  const double pull = pull_of(mind.outlook, intention);
  std::vector<std::pair<Danger, Emotion>> fears;
  for (const Danger& danger : plan.dangers) {
    if (!is_accepted(intention, danger))
      fears.emplace_back(danger, dread_of(mind, intention, danger));
  }
  std::ranges::stable_sort(fears, std::greater{},
                           [](const auto& each) { return each.second.intensity; });
  const bool too_great = !fears.empty() && fears[0].second.intensity > pull;
  const Sort going_ahead = wishful ? Sort::wished : Sort::braved;
  for (auto& [danger, fear] : fears) {
    mind.feel_anew(fear);
    if (too_great && fear.intensity <= pull) continue;
    Thought& thought = mind.think(too_great ? Sort::balked : going_ahead, intention.aim, &plan);
    thought.interest = danger.interest;
    thought.dread = fear.intensity;
    thought.pull = pull;
    if (too_great) continue;
    if (wishful) {
      danger.chance *= settings.wishful;
    } else {
      mind.agent.agenda.resign_to(danger.interest, settings.disengagement);
    }
    mind.feel_anew(dread_of(mind, intention, danger));
    intention.accepted.push_back(danger);
  }
  return too_great ? std::optional(fears[0].first) : std::nullopt;
}

/// New steps are a setback, unless she is nearer than ever to the goal or to a number on the way.
void note_progress(const Outlook& outlook, Intention& intention, const Plan& plan, bool repaired) {
  Evaluator evaluator(outlook, intention.aim.frame());
  double away = distance(evaluator, outlook.surroundings.rules.goals[intention.aim.goal].succeeds);
  for (const Plan::Link& link : plan.links) {
    away += link.condition.gap_from(outlook.situation().value_of(link.condition.key));
  }
  away += static_cast<double>(plan.steps.size());
  if (!intention.nearest || away < *intention.nearest) {
    if (intention.nearest) intention.setbacks = 0;
    intention.nearest = away;
  } else if (repaired) {
    ++intention.setbacks;
  }
}

bool has_new_steps(const Plan& plan, const Plan& earlier) {
  return std::ranges::any_of(plan.steps, [&](const Plan::Step& step) {
    return std::ranges::none_of(earlier.steps, [&](const Plan::Step& old) {
      return !old.done && old.act.same_deed(step.act);
    });
  });
}

/// The interests that the act itself would undo, if it were done as things stand.
std::vector<Danger> dangers_in(const Act& act, const Task& task) {
  std::vector<Danger> dangers;
  if (std::ranges::none_of(task.protections,
                           [](const Protection& each) { return bool{each.interest}; }))
    return dangers;
  const Forecast foreseen = forecast(act, task.situation, task.experience, task.repertoire);
  if (foreseen.cases.empty()) return dangers;
  for (const Protection& protection : task.protections) {
    double chance = 0;
    for (const Consequence& consequence : foreseen.cases.front().consequences) {
      const auto is_undone = [&](const Condition& kept) {
        return kept.key == consequence.key && !kept.met_by(consequence.value);
      };
      if (std::ranges::any_of(protection.conditions, is_undone))
        chance = std::max(chance, consequence.chance);
    }
    if (protection.interest && chance > 0) dangers.push_back({protection.interest, chance});
  }
  return dangers;
}

/// A goal to do something is planned as far as the act's condition, and the act comes last.
Search find_way(const Mind& mind, const Intention& intention, const Task& task,
                std::uint32_t& budget) {
  const bool has_plan = intention.plan && intention.method == Intention::Method::plan;
  const Plan* earlier = has_plan ? &*intention.plan : nullptr;
  if (!intention.deed) return find_plan(task, earlier, budget);

  const Act& deed = *intention.deed;
  const std::vector<Danger> dangers = dangers_in(deed, task);
  const auto is_shunned = [&](const Danger& danger) {
    return std::ranges::count(task.shunned, danger.interest, &Danger::interest) > 0;
  };
  if (std::ranges::any_of(dangers, is_shunned) ||
      std::ranges::any_of(task.barred, [&](const Act& act) { return act.same_deed(deed); })) {
    return {};
  }
  Search search = obstacle_to(mind.outlook, deed) == Obstacle::none
                      ? Search{Search::Result::found}
                      : find_plan(task, earlier, budget);
  if (search.result != Search::Result::found) return search;
  if (search.plan.steps.size() == max_plan_steps) return {};
  search.plan.append(deed);
  search.plan.probability *= confidence_in(mind.outlook, intention.aim).expected_competence();
  std::ranges::copy(dangers, std::back_inserter(search.plan.dangers));
  return search;
}

Sort give_up(Mind& mind, const Aim& aim, Search::Result result, bool frightened) {
  if (result == Search::Result::hopeless) disengage(mind, aim);
  if (result == Search::Result::budget_spent) return Sort::budget_spent;
  if (frightened) return Sort::daunted;
  return result == Search::Result::hopeless ? Sort::hopeless : Sort::no_plan;
}

}  // namespace

double least_probability(double mood, const PlanningSettings& settings) {
  constexpr double even_in_the_worst_mood = 0.01;
  return std::max(settings.hopeless + settings.hopeless_mood * mood, even_in_the_worst_mood);
}

void disengage(Mind& mind, const Aim& aim) {
  double& shift = mind.agent.agenda.edit_record(aim.goal).failure_shift;
  shift = std::max(shift - mind.rules.settings.planning.disengagement, -full_scale);
}

std::optional<Sort> cope(Mind& mind, Intention& intention, Budget& budget) {
  const Outlook& outlook = mind.outlook;
  const Goal& goal = mind.rules.goals[intention.aim.goal];
  const PlanningSettings& settings = mind.rules.settings.planning;
  const Situation situation = outlook.situation();
  const std::vector<Protection> protections = protections_of(outlook, situation, intention.aim);
  const double mood = outlook.affect().mood();
  const Frame frame = intention.aim.frame();
  Task task{.situation = situation,
            .experience = mind.agent.agenda.experience,
            .settings = settings,
            .repertoire = goal.repertoire,
            .goal = intention.deed
                        ? ways_to(true, mind.rules.actions[intention.deed->action].condition,
                                  frame_of(*intention.deed), situation, goal.repertoire)
                        : ways_to(true, goal.succeeds, frame, situation, goal.repertoire),
            .protections = protections,
            .barred = intention.barred,
            .manner = goal.manner ? Evaluator(outlook, frame).name(*goal.manner) : Symbol{},
            .acts = budget.acts,
            .least_probability = least_probability(mood, settings),
            .wishful = mood + outlook.personality().temperament.optimism > 0};

  std::optional<Plan>& kept = intention.plan;
  while (task.shunned.size() < most_plans_weighed) {
    Search search = find_way(mind, intention, task, budget.nodes);
    if (search.result != Search::Result::found) {
      return give_up(mind, intention.aim, search.result, !task.shunned.empty());
    }
    const Plan& plan = search.plan;
    const bool repaired = kept && has_new_steps(plan, *kept);
    mind.agent.agenda.edit_record(intention.aim.goal).planned = true;
    note_progress(outlook, intention, plan, repaired);
    if (intention.setbacks >= settings.setbacks) return Sort::going_in_circles;
    if (!kept || repaired) {
      mind.think(repaired ? Sort::repaired : Sort::planned, intention.aim, &plan);
      if (search.wishful) mind.think(Sort::wished, intention.aim, &plan);
    }
    feel_the_prospect(mind, intention, plan.probability);
    const std::optional<Danger> too_great = face_dangers(mind, intention, plan, task.wishful);
    if (!too_great) {
      kept = std::move(search.plan);
      intention.method = Intention::Method::plan;
      return std::nullopt;
    }
    disengage(mind, intention.aim);
    task.shunned.push_back(*too_great);
    kept.reset();
  }
  return Sort::daunted;
}

}  // namespace troupe
