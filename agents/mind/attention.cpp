#include "agents/mind/attention.h"

#include <algorithm>
#include <numeric>

#include "agents/logic/memo.h"
#include "agents/mind/appetite.h"
#include "agents/mind/moves.h"
#include "agents/mind/prospects.h"
#include "agents/mind/reflexes.h"

namespace troupe {
namespace {

double authored_stake(const Outlook& outlook, const Aim& aim) {
  const auto [of_success, of_failure] = authored_importance(outlook, aim);
  return std::midpoint(of_success, of_failure);
}

/// The aims whose `when` holds, and that are neither won nor lost already.
std::vector<Aim> aims_on_offer(const Outlook& outlook) {
  Memo memo(outlook);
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

/// Whether its deed is within reach, and it eases this share of what is worth her while.
bool is_tempting(const Outlook& outlook, const Aim& aim, const std::optional<Act>& deed,
                 double share) {
  const Rules& rules = outlook.surroundings.rules;
  if (deed) {
    const Obstacle obstacle = obstacle_to(outlook, *deed);
    const Repertoire& repertoire = rules.goals[aim.goal].repertoire;
    const bool can_prepare = !repertoire.own.empty() || !repertoire.others.empty() ||
                             !rules.goals[aim.goal].tries.empty();
    const bool is_within_reach =
        obstacle == Obstacle::none || (obstacle == Obstacle::condition_false && can_prepare);
    if (!is_within_reach ||
        outlook.surroundings.is_busy(rules.actions[deed->action].addressee(*deed)))
      return false;
  }
  if (authored_stake(outlook, aim) > 0) return true;
  const Appetite appetite = appetite_for(outlook, aim);
  return appetite.utility > 0 && appetite.served >= share * rules.settings.motivation.worthwhile;
}

double claim_of(const Outlook& outlook, const Intention& intention) {
  const double worth = expected_utility_of(outlook, intention.aim);
  if (!intention.engaged || worth <= 0) return worth;
  return worth * selection_threshold(outlook.affect().arousal(),
                                     outlook.surroundings.rules.settings.motivation);
}

bool takes_over(const Outlook& outlook, double worth) {
  return std::ranges::none_of(outlook.agent.agenda.intentions, [&](const Intention& held) {
    return (held.engaged || follows_need(outlook.surroundings.rules, held.aim)) &&
           claim_of(outlook, held) >= worth;
  });
}

}  // namespace

double expected_utility_of(const Outlook& outlook, const Aim& aim) {
  const MotivationSettings& settings = outlook.surroundings.rules.settings.motivation;
  const Appetite appetite = appetite_for(outlook, aim);
  return expected_utility(
      appetite.urgency, confidence_in(outlook, aim).expected_competence(),
      with_drives(authored_stake(outlook, aim) / settings.desirability, appetite.utility));
}

double resolution_of(const Outlook& outlook) {
  return resolution_level(outlook.affect().arousal(),
                          outlook.surroundings.rules.settings.motivation);
}

bool adopt(Mind& mind, const Aim& aim) {
  const PlanningSettings& settings = mind.rules.settings.planning;
  std::vector<Intention>& intentions = mind.agent.agenda.intentions;
  if (intentions.size() >= settings.intentions) return false;
  mind.think(Thought::Sort::adopted, aim);
  intentions.push_back({.aim = aim, .deed = deed_of(mind.outlook, aim)});
  feel_the_prospect(mind, intentions.back(), settings.first_guess);
  return true;
}

std::vector<Wish> take_up_goals(Mind& mind) {
  Agenda& agenda = mind.agent.agenda;
  const std::vector<Aim> aims = aims_on_offer(mind.outlook);
  std::erase_if(agenda.lapses, [&](const Agenda::Lapse& lapse) {
    return lapse.until <= mind.outlook.surroundings.now ||
           (!lapse.recurs && std::ranges::count(aims, lapse.aim) == 0);
  });

  std::vector<Wish> wishes;
  for (const Aim& aim : aims) {
    if (std::ranges::count(agenda.intentions, aim, &Intention::aim) > 0 ||
        std::ranges::count(agenda.lapses, aim, &Agenda::Lapse::aim) > 0) {
      continue;
    }
    if (!follows_need(mind.rules, aim)) {
      adopt(mind, aim);
    } else if (is_tempting(mind.outlook, aim, deed_of(mind.outlook, aim), 1)) {
      wishes.push_back({aim, expected_utility_of(mind.outlook, aim)});
    }
  }

  std::ranges::stable_sort(wishes, std::greater{}, &Wish::worth);
  if (!wishes.empty() && takes_over(mind.outlook, wishes[0].worth) && adopt(mind, wishes[0].aim))
    wishes.erase(wishes.begin());
  return wishes;
}

bool has_lost_its_point(const Outlook& outlook, const Intention& intention) {
  constexpr double share_that_keeps_it = 0.5;
  return follows_need(outlook.surroundings.rules, intention.aim) && !outlook.agent.undertaking &&
         !is_tempting(outlook, intention.aim, intention.deed, share_that_keeps_it);
}

void rank_intentions(Mind& mind) {
  std::vector<Intention>& intentions = mind.agent.agenda.intentions;
  if (intentions.size() < 2) return;
  std::vector<Wish> claims;
  claims.reserve(intentions.size());
  for (const Intention& each : intentions)
    claims.push_back({each.aim, claim_of(mind.outlook, each)});
  std::ranges::stable_sort(intentions, std::greater{}, [&](const Intention& each) {
    return std::ranges::find(claims, each.aim, &Wish::aim)->worth;
  });
}

std::optional<Time> next_stirring(const Outlook& outlook) {
  const Agent& agent = outlook.agent;
  const Time now = outlook.surroundings.now;
  if (agent.controller != Controller::mind) return std::nullopt;
  std::optional<Time> first;
  const auto note = [&](std::optional<Time> time) {
    if (time && *time > now) first = std::min(first.value_or(*time), *time);
  };
  if (agent.needs) note(agent.needs->next_pang(now, outlook.personality().constitution));
  if (agent.stand_in && !agent.undertaking) note(start_of_next_spell(outlook));
  note(agent.calendar.next_reminder(now));
  for (const Agenda::Lapse& lapse : agent.agenda.lapses) {
    if (lapse.recurs) note(lapse.until);
  }
  return first;
}

}  // namespace troupe
