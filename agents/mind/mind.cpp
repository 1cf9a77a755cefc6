#include "agents/mind/mind.h"

#include "agents/logic/evaluator.h"

namespace troupe {

void Mind::conclude(const FactKey& key, Value value) {
  if (outlook.is_own_relation(key)) note_change(key, value.number());
  agent.beliefs.set({key, agent.name, value});
}

void Mind::note_change(const FactKey& key, double after) {
  const Symbol relation = rules.vocabulary.predicates[key.predicate].name;
  for (RelationChange& earlier : stir_.relations) {
    if (earlier.owner == agent.name && earlier.relation == relation &&
        earlier.toward == key.arguments[1]) {
      earlier.after = after;
      return;
    }
  }
  const double before = outlook.value_of(key).number();
  if (before == after) return;
  stir_.relations.push_back({relation, agent.name, key.arguments[1], before, after});
}

Emotion Mind::emotion_from(const Potential& potential, Symbol reason) const {
  return {.type = potential.type,
          .target = potential.target,
          .reason = reason,
          .intensity = outlook.affect().would_feel(potential.type, potential.size),
          .time = outlook.surroundings.now};
}

void Mind::feel(const Emotion& emotion) {
  if (emotion.intensity == 0) return;
  troupe::feel(agent.feelings, outlook.affect(), emotion);
  stir_.emotions.push_back({agent.name, emotion});

  const double regard = rules.settings.affect.regard * nature_of(emotion.type).regard;
  if (!rules.liking || regard == 0 || !emotion.target || emotion.target == agent.name) return;
  const FactKey key{rules.liking->predicate, {agent.name, emotion.target}};
  const double liking =
      outlook.value_of(key).number() + regard * emotion.intensity * rules.liking->scale;
  conclude(key, Evaluator::in_range(rules.vocabulary.predicates[key.predicate], Value(liking)));
}

void Mind::feel_anew(const Emotion& emotion) {
  const double rise = troupe::feel_anew(agent.feelings, outlook.affect(), emotion);
  if (rise <= rules.settings.affect.faintest) return;
  stir_.emotions.push_back({agent.name, emotion});
  stir_.emotions.back().emotion.intensity = rise;
}

Thought& Mind::think(Thought::Sort sort, const Aim& aim, const Plan* plan) {
  Thought& thought = stir_.thoughts.emplace_back(Thought{agent.name, sort, aim});
  if (plan == nullptr) return thought;
  thought.probability = plan->probability;
  thought.steps.reserve(plan->steps.size());
  for (const Plan::Step& step : plan->steps) thought.steps.push_back(step.act);
  return thought;
}

}  // namespace troupe
