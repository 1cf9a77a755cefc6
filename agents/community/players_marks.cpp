#include "agents/community/players_marks.h"

#include <algorithm>

#include "agents/community/narrator.h"

namespace troupe {
namespace {

struct Alteration {
  FactKey key;
  Value before;
  Value after;
  bool is_number = true;

  [[nodiscard]] double shift() const { return after.number() - before.number(); }
};

std::vector<Alteration> alterations_in(const Beat& beat, const Scene& before) {
  const Narrator narrator(before);
  const std::vector<Predicate>& predicates = narrator.vocabulary.predicates;
  std::vector<Alteration> alterations;
  for (const Fact& fact : beat.facts) {
    std::erase_if(alterations, [&](const Alteration& earlier) { return earlier.key == fact.key; });
    alterations.push_back({fact.key, narrator.value_of(fact.key), fact.value,
                           predicates[fact.key.predicate].type == Type::number});
  }
  for (const RelationChange& change : beat.stir.relations) {
    const auto relation = std::ranges::find(predicates, change.relation, &Predicate::name);
    const FactKey key{static_cast<std::uint32_t>(relation - predicates.begin()),
                      {change.owner, change.toward}};
    alterations.push_back({key, Value(change.before), Value(change.after)});
  }
  std::erase_if(alterations, [](const Alteration& each) { return each.before == each.after; });
  return alterations;
}

}  // namespace

bool is_players_doing(const Scene& scene, const Act& act) {
  const auto is_played = [&](Symbol role) {
    const Agent* agent = scene.find_agent(role);
    return agent != nullptr && agent->controller == Controller::player;
  };
  return is_played(act.actor) ||
         std::ranges::any_of(scene.conversation.debts, [&](const Debt& debt) {
           return is_played(debt.cause.actor) && settles(scene.scenario().rules.actions, act, debt);
         });
}

void leave_marks(Community& community, const Scene& before, const Beat& beat) {
  const auto has_effectors = [](const Arc& arc) { return !arc.effectors.empty(); };
  if (std::ranges::none_of(community.scenario->arcs, has_effectors)) return;
  for (const Alteration& alteration : alterations_in(beat, before)) {
    const Fact* earlier = community.players_marks.find(alteration.key);
    const double sum = alteration.shift() + (earlier != nullptr ? earlier->value.number() : 0);
    community.players_marks.set(
        {alteration.key, {}, alteration.is_number ? Value(sum) : alteration.after});
  }
}

bool undoes_marks(const Scene& before, const Beat& beat) {
  return std::ranges::any_of(alterations_in(beat, before), [&](const Alteration& alteration) {
    const Fact* mark = before.community->players_marks.find(alteration.key);
    if (mark == nullptr) return false;
    return alteration.is_number ? alteration.shift() * mark->value.number() < 0
                                : alteration.before == mark->value;
  });
}

}  // namespace troupe
