#include "agents/mind/methods.h"

#include <algorithm>

#include "agents/logic/random.h"
#include "agents/mind/appetite.h"
#include "agents/mind/attention.h"
#include "agents/mind/moves.h"
#include "agents/mind/prospects.h"

namespace troupe {
namespace {

using Method = Intention::Method;

bool can_form_habit(const Mind& mind, const Intention& intention) {
  return mind.agent.needs || !mind.rules.goals[intention.aim.goal].tries.empty();
}

bool is_open(const Outlook& outlook, const Intention& intention, const Act& act) {
  return obstacle_to(outlook, act) == Obstacle::none &&
         std::ranges::none_of(intention.barred,
                              [&](const Act& barred) { return barred.same_deed(act); });
}

/// They stand in for a plan: one after the other, with no thought of why each is needed.
void take_steps(Mind& mind, Intention& intention, Method method, std::span<const Act> acts,
                double chance) {
  Plan plan{.probability = chance};
  for (const Act& act : acts) plan.append(act);
  intention.method = method;
  intention.plan = std::move(plan);
  feel_the_prospect(mind, intention, chance);
}

}  // namespace

void give_steps(Mind& mind, Intention& intention, std::span<const Act> steps) {
  take_steps(mind, intention, Method::given, steps, 1);
  mind.think(Thought::Sort::planned, intention.aim, &intention.plan.value());
}

bool follow_given_steps(Mind& mind, Intention& intention) {
  if (intention.method != Method::given) return false;
  std::vector<Act> rest;
  for (const Plan::Step& step :
       std::exchange(intention.plan, std::nullopt).value_or(Plan{}).steps) {
    if (!step.done) rest.push_back(step.act);
  }
  intention.method = Method::plan;
  if (rest.empty() || !is_open(mind.outlook, intention, rest.front())) return false;
  take_steps(mind, intention, Method::given, rest, 1);
  return true;
}

bool follow_habit(Mind& mind, Intention& intention, bool no_better) {
  const Practice* practice = mind.agent.agenda.practice(intention.aim);
  if (practice == nullptr || practice->routine.empty()) return false;
  const bool goes_on = intention.method == Method::habit;
  if (!goes_on) {
    // The more aroused she is, the sooner she falls back on it.
    const double needed = mind.rules.settings.planning.habit * resolution_of(mind.outlook);
    if (intention.tried || (!no_better && practice->repeats < needed)) return false;
  }

  const std::span<const Act> rest =
      std::span(practice->routine)
          .subspan(std::min(intention.taken.size(), practice->routine.size()));
  if (rest.empty() || !is_open(mind.outlook, intention, rest.front())) {
    if (goes_on) intention.plan.reset();
    intention.method = Method::plan;
    return false;
  }
  const double chance = confidence_in(mind.outlook, intention.aim).expected_competence();
  take_steps(mind, intention, Method::habit, rest, chance);
  if (!goes_on) mind.think(Thought::Sort::habitual, intention.aim, &*intention.plan);
  return true;
}

bool experiment(Mind& mind, Intention& intention) {
  const Outlook& outlook = mind.outlook;
  std::vector<Act> untried;
  for (const ActionId action : mind.rules.goals[intention.aim.goal].tries)
    add_possible_acts(outlook, {action}, untried);
  std::erase_if(untried, [&](const Act& act) {
    return !is_open(outlook, intention, act) ||
           std::ranges::any_of(intention.attempts,
                               [&](const Act& made) { return made.same_deed(act); });
  });
  if (untried.empty() || intention.attempts.size() >= Experience::most_held) return false;

  const Dice dice = Dice(outlook.surroundings.seed, Purpose::trial)
                        .keyed(outlook.surroundings.turn)
                        .keyed(outlook.directory.key(outlook.self));
  take_steps(mind, intention, Method::trial, {&untried[dice.below(untried.size())], 1},
             mind.rules.settings.planning.first_guess);
  mind.think(Thought::Sort::experimenting, intention.aim, &*intention.plan);
  return true;
}

void note_step(Mind& mind, Intention& intention, const Act& act, bool failed) {
  if (!can_form_habit(mind, intention)) return;
  if (intention.method == Method::trial) {
    intention.attempts.push_back(act);
    intention.taken.clear();  // Only the last of her trials can be the one that did it.
  }
  if (!failed && intention.taken.size() < max_plan_steps) intention.taken.push_back(act);
  if (failed && intention.method == Method::habit) {
    intention.method = Method::plan;
    intention.plan.reset();
  }
}

void learn_from_try(Mind& mind, const Intention& intention, bool achieved) {
  const MotivationSettings& settings = mind.rules.settings.motivation;
  const Confidence confidence = confidence_in(mind.outlook, intention.aim);
  mind.affect_drives({mind.agent.name, confidence.lesson(achieved, settings)});

  Practice& practice = mind.agent.agenda.edit_practice(intention.aim);
  ++practice.tries;
  if (achieved) ++practice.successes;
  practice.uncertainty = confidence.uncertainty_after(achieved, settings);

  // What needs courage or somebody else's help never becomes automatic, and a bare deed is already.
  const bool is_routine = achieved && intention.accepted.empty() &&
                          mind.rules.goals[intention.aim.goal].repertoire.others.empty() &&
                          intention.taken.size() > (intention.deed ? 1U : 0U);
  if (is_routine) {
    const bool as_before = std::ranges::equal(practice.routine, intention.taken, &Act::same_deed);
    practice.repeats = as_before ? practice.repeats + 1 : 1;
    practice.routine = intention.taken;
  } else if (!achieved) {
    practice.repeats = 0;
  }
}

}  // namespace troupe
