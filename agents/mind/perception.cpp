#include "agents/mind/perception.h"

#include <algorithm>

#include "agents/logic/evaluator.h"
#include "agents/mind/pursuit.h"

namespace troupe {
namespace {

/// She always notes that the teller believes it. She believes it herself unless she is surer of
/// something else, or it is about her own feelings.
void hear(Mind& listener, const Fact& told) {
  FactTable& beliefs = listener.agent.beliefs;
  Fact attributed = told;
  attributed.key.holder = told.source;
  beliefs.set(attributed);
  if (listener.outlook.is_own_relation(told.key)) return;
  const Fact* held = beliefs.find(told.key);
  if (held == nullptr || held->certainty <= told.certainty) beliefs.set(told);
}

Appraisal work_out(const Reaction::Judgement& judgement, Evaluator& evaluator) {
  const auto scaled = [&](const Expression& variable) {
    return std::clamp(evaluator.number(variable), -full_scale, full_scale);
  };
  return {scaled(judgement.desirability), scaled(judgement.praiseworthiness),
          scaled(judgement.for_other),    evaluator.name(judgement.other),
          scaled(judgement.appeal),       evaluator.name(judgement.object)};
}

/// All the emotions of one act meet the same mood, so their order does not matter. Returns the
/// impression that the strongest of them leaves.
Impression be_moved(Mind& witness, const Act& act, const Appraisal& appraisal, Symbol reason) {
  const AffectSettings& settings = witness.rules.settings.affect;
  const std::vector<Potential> potentials =
      potentials_of(appraisal, witness.agent.name, act.actor, settings);
  std::vector<Emotion> emotions;
  emotions.reserve(potentials.size());
  for (const Potential& potential : potentials) {
    emotions.push_back(witness.emotion_from(potential, reason));
    emotions.back().cause = act;
  }
  for (const Emotion& emotion : emotions) witness.feel(emotion);

  const auto strongest = std::ranges::max_element(emotions, {}, &Emotion::intensity);
  if (strongest == emotions.end() || strongest->intensity == 0) return {};
  const double weight = strongest->intensity >= settings.memorable ? strongest->intensity : 0;
  return {witness.outlook.surroundings.name_of(strongest->type), weight / full_scale, {}, reason};
}

/// Applies every reaction that fits. The most specific of them says how she feels. The weightiest
/// says what she remembers or, if none does, her feelings do.
Impression react(Mind& witness, const Percept& percept) {
  Impression weightiest;
  const Reaction* judge = nullptr;
  Appraisal appraisal;
  Evaluator evaluator(witness.outlook, frame_of(percept.act));
  for (const Reaction& reaction : witness.rules.reactions[percept.act.action]) {
    if (!(percept.failed ? reaction.to_failure : reaction.to_success)) continue;
    if (!evaluator.holds(reaction.condition)) continue;
    if (const auto& remembrance = reaction.remembrance) {
      const double weight = std::min(evaluator.number(remembrance->weight), 1.0);
      if (weight > weightiest.weight) {
        weightiest = {evaluator.name(remembrance->feeling), weight,
                      evaluator.name(remembrance->about), reaction.name};
      }
    }
    if (reaction.judgement && (judge == nullptr || reaction.specificity > judge->specificity)) {
      judge = &reaction;
      appraisal = work_out(*reaction.judgement, evaluator);
    }
    for (const Effect& effect : reaction.effects) {
      evaluator.apply(effect, [&](const FactKey& key, Value to) { witness.conclude(key, to); });
    }
    if (reaction.heeds) heed(witness, evaluator.name(*reaction.heeds));
  }
  if (judge == nullptr) return weightiest;
  const Impression felt = be_moved(witness, percept.act, appraisal, judge->name);
  return weightiest.weight > 0 ? weightiest : felt;
}

}  // namespace

const Episode& perceive(Mind& witness, const Percept& percept) {
  Agent& agent = witness.agent;
  const Surroundings& surroundings = witness.outlook.surroundings;
  follow(witness, percept.act, percept.failed, percept.seen);
  for (const Fact& told : percept.told) hear(witness, told);
  const Impression impression = react(witness, percept);
  for (const Fact& seen : percept.seen) agent.beliefs.set({seen.key, agent.name, seen.value});
  return agent.memory.record({.owner = agent.name,
                              .turn = surroundings.turn,
                              .time = surroundings.now,
                              .place = surroundings.place,
                              .act = percept.act,
                              .impression = impression,
                              .failed = percept.failed},
                             surroundings.rules.settings.memory);
}

std::vector<Fact> testimony(const Agent& speaker, const Surroundings& surroundings,
                            const Act& act) {
  std::vector<Fact> told;
  const Outlook outlook(speaker, surroundings);
  Evaluator evaluator(outlook, frame_of(act));
  for (const Expression& fact : surroundings.rules.actions[act.action].tells) {
    const FactKey key = evaluator.key(fact);
    if (outlook.is_own_relation(key)) {
      told.push_back({key, speaker.name, outlook.value_of(key)});
    } else if (const Fact* belief = outlook.find(key)) {
      const double certainty = belief->certainty * surroundings.rules.settings.hearsay;
      told.push_back({key, speaker.name, belief->value, certainty});
    }
  }
  return told;
}

}  // namespace troupe
