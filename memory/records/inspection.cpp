#include "memory/records/inspection.h"

#include "agents/community/scene.h"
#include "agents/mind/outlook.h"
#include "memory/records/codec.h"

namespace troupe {
namespace {

v1::DramaModel::State describe_state(const Codec& codec, const Arc& arc, const DramaState& state) {
  v1::DramaModel::State shown;
  shown.set_name(codec.text(state.name));
  shown.set_undesirable(state.undesirable);
  shown.set_ending(state.ending);
  if (state.patience) shown.set_patience(static_cast<std::int64_t>(*state.patience));
  for (const Transition& transition : state.transitions) {
    v1::DramaModel::Transition& way = *shown.add_transitions();
    way.set_to_state(codec.text(arc.states[transition.target].name));
    way.set_least_turns(static_cast<std::int64_t>(transition.least_turns));
    way.set_condition(transition.condition_text);
  }
  return shown;
}

}  // namespace

v1::DramaModel describe_drama(const Community& community) {
  const Codec codec(community);
  v1::DramaModel model;
  for (const Arc& arc : community.scenario->arcs) {
    v1::DramaModel::Arc& shown = *model.add_arcs();
    shown.set_name(codec.text(arc.name));
    codec.encode(arc.cast, *shown.mutable_cast());
    for (const DramaState& state : arc.states)
      *shown.add_states() = describe_state(codec, arc, state);
    for (const Milestone& beat : arc.milestones) shown.add_beats(codec.text(beat.name));
    for (const NamedExpression& rule : arc.never) shown.add_never_rules(codec.text(rule.name));
    for (const Effector& effector : arc.effectors) shown.add_effectors(codec.text(effector.name));
  }
  return model;
}

std::vector<v1::Relation> describe_relations(const Community& community, Symbol owner,
                                             std::span<const Symbol> others) {
  const Codec codec(community);
  const Agent& agent = community.agent(owner);
  const Scene scene = scene_of(community, owner);
  const Outlook outlook(agent, scene.surroundings());
  const std::vector<Predicate>& predicates = outlook.vocabulary.predicates;
  std::vector<v1::Relation> relations;
  for (const Symbol other : others) {
    for (std::uint32_t index = 0; index < predicates.size(); ++index) {
      if (!predicates[index].is_relation || other == owner) continue;
      v1::Relation& relation = relations.emplace_back();
      relation.set_relation(codec.text(predicates[index].name));
      relation.set_owner(codec.text(owner));
      relation.set_toward(codec.text(other));
      relation.set_value(outlook.value_of({index, {owner, other}}).number());
      if (predicates[index].highest == std::numeric_limits<double>::max()) continue;
      relation.set_lowest(predicates[index].lowest);
      relation.set_highest(predicates[index].highest);
    }
  }
  return relations;
}

}  // namespace troupe
