#include "agents/mind/coping.h"

#include <algorithm>
#include <utility>

#include "agents/mind/prospects.h"
#include "agents/planning/planner.h"

namespace troupe {
namespace {

using Sort = Thought::Sort;

/// After dropping this many plans from fear, she stops looking for another.
constexpr std::size_t most_plans_weighed = 8;

/// The interests that are whole. One that is lost already cannot be threatened.
std::vector<Protection> protections_of(const Outlook& outlook, const Situation& situation) {
  std::vector<Protection> protections;
  for (const std::uint32_t index : outlook.personality().interests) {
    const Interest& interest = outlook.surroundings.rules.interests[index];
    const std::vector<bool> anything(outlook.vocabulary.predicates.size(), true);
    Evaluator evaluator(outlook);
    Ways ways = ways_to(interest.protects, evaluator, situation, anything);
    const auto kept = std::ranges::find_if(ways.any_of, [&](const Requirement& way) {
      return std::ranges::all_of(way, [&](const Condition& each) { return situation.holds(each); });
    });
    if (kept != ways.any_of.end()) protections.push_back({interest.name, std::move(*kept)});
  }
  return protections;
}

bool is_accepted(const Intention& intention, const Danger& danger) {
  return std::ranges::count(intention.accepted, danger.interest, &Danger::interest) > 0;
}

/// She fears for each interest that the plan threatens. Returns the danger that frightens her
/// most, if that fear is stronger than what she feels for the goal.
std::optional<Danger> face_dangers(Mind& mind, const Intention& intention, const Plan& plan) {
  std::optional<Danger> worst;
  double strongest = pull_of(mind.outlook, intention);
  std::vector<Emotion> fears;
  for (const Danger& danger : plan.dangers) {
    if (is_accepted(intention, danger)) continue;
    if (fears.emplace_back(dread_of(mind, intention, danger)).intensity > strongest) {
      strongest = fears.back().intensity;
      worst = danger;
    }
  }
  for (const Emotion& fear : fears) mind.feel_anew(fear);
  return worst;
}

/// She goes ahead, either resigned to losing the interest or telling herself that she will not.
void accept_dangers(Mind& mind, Intention& intention, const Plan& plan, bool wishful) {
  const PlanningSettings& settings = mind.rules.settings.planning;
  for (Danger danger : plan.dangers) {
    if (is_accepted(intention, danger)) continue;
    if (wishful) {
      danger.chance *= settings.wishful;
    } else {
      mind.agent.agenda.resign_to(danger.interest, settings.disengagement);
    }
    mind.feel_anew(dread_of(mind, intention, danger));
    mind.think(wishful ? Sort::wished : Sort::braved, intention.aim, &plan).interest =
        danger.interest;
    intention.accepted.push_back(danger);
  }
}

bool has_new_steps(const Plan& plan, const Plan& earlier) {
  return std::ranges::any_of(plan.steps, [&](const Plan::Step& step) {
    return std::ranges::none_of(
        earlier.steps, [&](const Plan::Step& old) { return !old.done && old.act == step.act; });
  });
}

Sort give_up(Mind& mind, const Aim& aim, Search::Result result, bool frightened) {
  if (result == Search::Result::hopeless) disengage(mind, aim);
  if (frightened) return Sort::daunted;
  if (result == Search::Result::budget_spent) return Sort::budget_spent;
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

std::optional<Sort> cope(Mind& mind, Intention& intention, std::uint32_t& budget) {
  const Outlook& outlook = mind.outlook;
  const Goal& goal = mind.rules.goals[intention.aim.goal];
  const PlanningSettings& settings = mind.rules.settings.planning;
  const Situation situation = outlook.situation();
  const std::vector<Protection> protections = protections_of(outlook, situation);
  const double mood = outlook.affect().mood();
  Evaluator evaluator(outlook, intention.aim.frame());
  Task task{.situation = situation,
            .experience = mind.agent.agenda.experience,
            .settings = settings,
            .repertoire = goal.repertoire,
            .goal = ways_to(goal.succeeds, evaluator, situation, goal.repertoire.changeable),
            .protections = protections,
            .least_probability = least_probability(mood, settings),
            .wishful = mood + outlook.personality().temperament.optimism > 0};

  std::optional<Plan> earlier = std::exchange(intention.plan, std::nullopt);
  while (task.shunned.size() < most_plans_weighed) {
    Search search = find_plan(task, earlier ? &*earlier : nullptr, budget);
    if (search.result != Search::Result::found) {
      return give_up(mind, intention.aim, search.result, !task.shunned.empty());
    }
    const Plan& plan = search.plan;
    mind.agent.agenda.edit_record(intention.aim.goal).planned = true;
    if (!earlier || has_new_steps(plan, *earlier)) {
      mind.think(earlier ? Sort::repaired : Sort::planned, intention.aim, &plan);
      if (search.wishful) mind.think(Sort::wished, intention.aim, &plan);
    }
    feel_the_prospect(mind, intention, plan.probability);
    const std::optional<Danger> too_great = face_dangers(mind, intention, plan);
    if (!too_great) {
      accept_dangers(mind, intention, plan, task.wishful);
      intention.plan = std::move(search.plan);
      return std::nullopt;
    }
    mind.think(Sort::balked, intention.aim, &plan).interest = too_great->interest;
    disengage(mind, intention.aim);
    task.shunned.push_back(*too_great);
    earlier.reset();
  }
  return Sort::daunted;
}

}  // namespace troupe
