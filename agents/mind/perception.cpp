#include "agents/mind/perception.h"

#include <algorithm>

#include "agents/logic/evaluator.h"
#include "agents/mind/outlook.h"

namespace troupe {
namespace {

bool is_own_relation(const Outlook& outlook, const FactKey& key) {
  return outlook.vocabulary.predicates[key.predicate].is_relation && !key.holder &&
         key.arguments[0] == outlook.self;
}

/// She always notes that the teller believes it. She believes it herself unless she is surer of
/// something else, or it is about her own feelings.
void hear(Agent& listener, const Outlook& outlook, const Fact& told) {
  Fact attributed = told;
  attributed.key.holder = told.source;
  listener.beliefs.set(attributed);
  if (is_own_relation(outlook, told.key)) return;
  const Fact* held = listener.beliefs.find(told.key);
  if (held == nullptr || held->certainty <= told.certainty) listener.beliefs.set(told);
}

void note_change(const Outlook& outlook, const FactKey& key, double after,
                 std::vector<RelationChange>& changes) {
  const Symbol relation = outlook.vocabulary.predicates[key.predicate].name;
  for (RelationChange& earlier : changes) {
    if (earlier.owner == outlook.self && earlier.relation == relation &&
        earlier.toward == key.arguments[1]) {
      earlier.after = after;
      return;
    }
  }
  const double before = outlook.value_of(key).number();
  if (before != after) changes.push_back({relation, outlook.self, key.arguments[1], before, after});
}

/// Applies every reaction that fits. The weightiest of them gives the impression.
Impression react(Agent& witness, const Outlook& outlook, const Act& act,
                 std::vector<RelationChange>& changes) {
  Impression strongest;
  Evaluator evaluator(outlook, frame_of(act));
  for (const Reaction& reaction : outlook.surroundings.rules.reactions[act.action]) {
    if (!evaluator.holds(reaction.condition)) continue;
    if (const auto& remembrance = reaction.remembrance) {
      const double weight = std::min(evaluator.number(remembrance->weight), 1.0);
      if (weight > strongest.weight) {
        strongest = {evaluator.name(remembrance->feeling), weight,
                     evaluator.name(remembrance->about), reaction.name};
      }
    }
    for (const Effect& effect : reaction.effects) {
      evaluator.apply(effect, [&](const FactKey& key, Value value) {
        if (is_own_relation(outlook, key)) note_change(outlook, key, value.number(), changes);
        witness.beliefs.set({key, witness.name, value});
      });
    }
  }
  return strongest;
}

}  // namespace

const Episode& perceive(Agent& witness, const Surroundings& surroundings, const Percept& percept,
                        std::vector<RelationChange>& changes) {
  const Outlook outlook(witness, surroundings);
  for (const Fact& told : percept.told) hear(witness, outlook, told);
  const Impression impression = react(witness, outlook, percept.act, changes);
  for (const Fact& seen : percept.seen) witness.beliefs.set({seen.key, witness.name, seen.value});
  return witness.memory.record({.owner = witness.name,
                                .turn = surroundings.turn,
                                .time = surroundings.now,
                                .place = surroundings.place,
                                .act = percept.act,
                                .impression = impression},
                               surroundings.rules.settings.memory);
}

std::vector<Fact> testimony(const Agent& speaker, const Surroundings& surroundings,
                            const Act& act) {
  std::vector<Fact> told;
  const Outlook outlook(speaker, surroundings);
  Evaluator evaluator(outlook, frame_of(act));
  for (const Expression& fact : surroundings.rules.actions[act.action].tells) {
    const FactKey key = evaluator.key(fact);
    if (is_own_relation(outlook, key)) {
      told.push_back({key, speaker.name, outlook.value_of(key)});
    } else if (const Fact* belief = outlook.find(key)) {
      const double certainty = belief->certainty * surroundings.rules.settings.hearsay;
      told.push_back({key, speaker.name, belief->value, certainty});
    }
  }
  return told;
}

}  // namespace troupe
