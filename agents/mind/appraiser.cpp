#include "agents/mind/appraiser.h"

#include <algorithm>

#include "agents/mind/instinct.h"

namespace troupe {
namespace {

Appraisal dimmed(Appraisal appraisal, double share) {
  for (double* variable : {&appraisal.desirability, &appraisal.praiseworthiness,
                           &appraisal.for_other, &appraisal.appeal, &appraisal.outright.size}) {
    *variable *= share;
  }
  return appraisal;
}

}  // namespace

void Appraiser::consider(const Reaction& reaction, Evaluator& evaluator) {
  if (const Symbol whole = reaction.judgement->part_of) {
    const auto begun = std::ranges::find(
        joint_, whole, [](const Judged& each) { return each.judge->judgement->part_of; });
    return fill_in(begun != joint_.end() ? *begun : joint_.emplace_back(), reaction, evaluator);
  }
  const Reaction* rival = most_specific_.judge;
  if (rival != nullptr && rival->specificity >= reaction.specificity) return;
  most_specific_ = {};
  fill_in(most_specific_, reaction, evaluator);
}

void Appraiser::fill_in(Judged& judged, const Reaction& reaction, Evaluator& evaluator) const {
  const Reaction::Judgement& judgement = *reaction.judgement;
  Appraisal& appraisal = judged.appraisal;
  const auto on_scale = [&](const Expression& size) {
    return std::clamp(evaluator.number(size), -full_scale, full_scale);
  };
  const auto take = [&](const auto& variable, double& size, Symbol& about) {
    if (!variable) return;
    size = on_scale(variable->size);
    about = evaluator.name(variable->about);
  };
  judged.judge = &reaction;
  if (judgement.desirability) appraisal.desirability = on_scale(*judgement.desirability);
  take(judgement.praiseworthiness, appraisal.praiseworthiness, appraisal.doer);
  take(judgement.for_other, appraisal.for_other, appraisal.other);
  take(judgement.appeal, appraisal.appeal, appraisal.object);
  if (!judgement.outright) return;
  appraisal.outright = {};
  if (const auto type =
          witness_.outlook.surroundings.emotion_named(evaluator.name(judgement.emotion))) {
    appraisal.outright.type = *type;
    take(judgement.outright, appraisal.outright.size, appraisal.outright.target);
  }
}

Impression Appraiser::feel(const Appraisal& instinct, double certainty) {
  const auto& [judge, authored] = most_specific_;
  Impression strongest =
      be_moved(dimmed(combine(authored, instinct), certainty),
               judge != nullptr ? judge->name : witness_.rules.actions[act_.action].name);
  for (const Judged& each : joint_) {
    const Impression left = be_moved(dimmed(each.appraisal, certainty), each.judge->name);
    if (!strongest.feeling || left.weight > strongest.weight) strongest = left;
  }
  return strongest;
}

/// All the emotions of one appraisal meet the same mood, so their order does not matter.
Impression Appraiser::be_moved(const Appraisal& appraisal, Symbol reason) {
  const AffectSettings& settings = witness_.rules.settings.affect;
  const Potentials potentials = potentials_of(appraisal, witness_.agent.name, act_.actor, settings);
  if (potentials.empty()) return {};
  witness_.workings().appraisals.push_back({witness_.agent.name, act_, reason, appraisal});
  boost::container::static_vector<Emotion, most_potentials> emotions;
  for (const Potential& potential : potentials) {
    emotions.push_back(witness_.emotion_from(potential, reason));
    emotions.back().cause = act_;
  }
  Emotion strongest;
  for (const Emotion& emotion : emotions) {
    witness_.feel(emotion);
    if (emotion.intensity > strongest.intensity) strongest = emotion;
  }
  if (strongest.intensity == 0) return {};
  const double weight = strongest.intensity >= settings.memorable ? strongest.intensity : 0;
  return {witness_.outlook.surroundings.name_of(strongest.type), weight / full_scale, {}, reason};
}

}  // namespace troupe
