#include "agents/mind/prospects.h"

#include <algorithm>

#include "agents/mind/appetite.h"

namespace troupe {
namespace {

using enum EmotionType;

const Interest& interest_named(const Outlook& outlook, Symbol name) {
  return *std::ranges::find(outlook.surroundings.rules.interests, name, &Interest::name);
}

double importance_of(const Outlook& outlook, Symbol interest) {
  const double given = Evaluator(outlook).number(interest_named(outlook, interest).importance);
  return std::clamp(given - outlook.agent.agenda.resignation_to(interest), 0.0, full_scale);
}

double potential_of(const Outlook& outlook, const Danger& danger) {
  return danger.chance * importance_of(outlook, danger.interest);
}

/// What she feels about an intention is about its first argument, if it has one.
Emotion emotion_for(const Mind& mind, const Intention& intention, EmotionType type,
                    double potential, Symbol interest = {}) {
  return mind.emotion_from({type, potential, intention.aim.arguments[0]},
                           interest ? interest : mind.rules.goals[intention.aim.goal].name);
}

/// Nothing comes of a prospect that she never had.
double outcome_of(double prospect, double importance) {
  return prospect > 0 ? outcome_potential(prospect, importance) : 0;
}

void end_dread(Mind& mind, const Intention& intention, const Danger& danger, EmotionType in) {
  const double potential =
      outcome_of(potential_of(mind.outlook, danger), importance_of(mind.outlook, danger.interest));
  mind.feel_anew(emotion_for(mind, intention, fear, 0, danger.interest));
  mind.feel(emotion_for(mind, intention, in, potential, danger.interest));
}

}  // namespace

Importance authored_importance(const Outlook& outlook, const Aim& aim) {
  const Goal& goal = outlook.surroundings.rules.goals[aim.goal];
  const GoalRecord record = outlook.agent.agenda.record(aim.goal);
  Evaluator evaluator(outlook, aim.frame());
  return {std::clamp(evaluator.number(goal.importance_of_success) + record.success_shift, 0.0,
                     full_scale),
          std::clamp(evaluator.number(goal.importance_of_failure) + record.failure_shift, 0.0,
                     full_scale)};
}

Importance importance_of(const Outlook& outlook, const Aim& aim) {
  const Importance authored = authored_importance(outlook, aim);
  if (!outlook.agent.needs) return authored;
  const Appetite appetite = appetite_for(outlook, aim);
  const double derived =
      outlook.surroundings.rules.settings.motivation.desirability * appetite.utility;
  return {
      std::clamp(with_drives(authored.of_success, derived), 0.0, full_scale),
      std::clamp(with_drives(authored.of_failure, derived * appetite.urgency), 0.0, full_scale)};
}

void feel_the_prospect(Mind& mind, Intention& intention, double probability) {
  const Importance importance = importance_of(mind.outlook, intention.aim);
  intention.hope = probability * importance.of_success;
  intention.fear = (1 - probability) * importance.of_failure;
  for (const Emotion& emotion : {emotion_for(mind, intention, hope, intention.hope),
                                 emotion_for(mind, intention, fear, intention.fear)}) {
    mind.feel_anew(emotion);
  }
}

Emotion dread_of(const Mind& mind, const Intention& intention, const Danger& danger) {
  return emotion_for(mind, intention, fear, potential_of(mind.outlook, danger), danger.interest);
}

double pull_of(const Outlook& outlook, const Intention& intention) {
  const Affect affect = outlook.affect();
  return std::max(affect.would_feel(hope, intention.hope), affect.would_feel(fear, intention.fear));
}

void lose_the_prospect(Mind& mind, const Intention& intention) {
  for (const EmotionType prospect : {hope, fear}) {
    mind.feel_anew(emotion_for(mind, intention, prospect, 0));
  }
}

void check_risks(Mind& mind, Intention& intention) {
  for (auto danger = intention.accepted.begin(); danger != intention.accepted.end();) {
    if (Evaluator(mind.outlook).holds(interest_named(mind.outlook, danger->interest).protects)) {
      ++danger;
    } else {
      end_dread(mind, intention, *danger, fears_confirmed);
      danger = intention.accepted.erase(danger);
    }
  }
}

void feel_the_outcome(Mind& mind, const Intention& intention, bool achieved) {
  const Importance importance = importance_of(mind.outlook, intention.aim);
  const double weight = achieved ? importance.of_success : importance.of_failure;
  const std::array outcomes{emotion_for(mind, intention, achieved ? satisfaction : disappointment,
                                        outcome_of(intention.hope, weight)),
                            emotion_for(mind, intention, achieved ? relief : fears_confirmed,
                                        outcome_of(intention.fear, weight))};
  lose_the_prospect(mind, intention);
  for (const Emotion& emotion : outcomes) mind.feel(emotion);
  if (!achieved) return;
  for (const Danger& danger : intention.accepted) end_dread(mind, intention, danger, relief);
}

}  // namespace troupe
