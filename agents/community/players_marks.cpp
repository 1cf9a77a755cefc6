#include "agents/community/players_marks.h"

#include <algorithm>

#include "agents/community/narrator.h"
#include "agents/mind/outlook.h"

namespace troupe {
namespace {

struct Alteration {
  FactKey key;  ///< With a holder if it is a belief, and not her own relation.
  Value before;
  Value after;
  bool is_number = true;

  [[nodiscard]] double shift() const { return after.number() - before.number(); }
};

void note(std::vector<Alteration>& alterations, const Viewpoint& earlier, const Fact& fact,
          Symbol holder) {
  const Value before = earlier.value_of(fact.key);
  if (before == fact.value) return;
  alterations.push_back({{fact.key.predicate, fact.key.arguments, holder},
                         before,
                         fact.value,
                         earlier.vocabulary.predicates[fact.key.predicate].type == Type::number});
}

std::vector<Alteration> alterations_in_the_world(const Scene& before, const Scene& after) {
  const Narrator narrator(before);
  std::vector<Alteration> alterations;
  for (const Fact& fact : after.world_changes.all()) note(alterations, narrator, fact, {});
  return alterations;
}

std::vector<Alteration> alterations_between(const Scene& before, const Scene& after) {
  std::vector<Alteration> alterations = alterations_in_the_world(before, after);
  for (const CopyOnWrite<Agent>& agent : after.agents) {
    const Outlook earlier(*before.find_agent(agent->name), before.surroundings());
    for (const Fact& belief : agent->beliefs.all()) {
      if (belief.key.holder) continue;
      note(alterations, earlier, belief,
           earlier.is_own_relation(belief.key) ? Symbol{} : agent->name);
    }
  }
  return alterations;
}

bool goes_against(const FactTable& marks, const Alteration& alteration) {
  const Fact* mark = marks.find(alteration.key);
  if (mark == nullptr) return false;
  return alteration.is_number ? alteration.shift() * mark->value.number() < 0
                              : alteration.before == mark->value;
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

void leave_marks(Community& community, const Scene& before, const Scene& after) {
  const auto has_effectors = [](const Arc& arc) { return !arc.effectors.empty(); };
  if (std::ranges::none_of(community.scenario->arcs, has_effectors)) return;
  auto& [standing, last_shifts] = community.players_marks;
  for (const Alteration& alteration : alterations_between(before, after)) {
    if (!alteration.is_number) {
      standing.set({alteration.key, {}, alteration.after});
      continue;
    }
    const Fact* earlier = standing.find(alteration.key);
    const double sum = alteration.shift() + (earlier != nullptr ? earlier->value.number() : 0);
    standing.set({alteration.key, {}, Value(sum)});
    last_shifts.set({alteration.key, {}, Value(alteration.shift())});
  }
}

bool undoes_marks(const Scene& before, const Scene& after) {
  const PlayersMarks& marks = before.community->players_marks;
  if (marks.standing.empty()) return false;
  return std::ranges::any_of(alterations_between(before, after), [&](const Alteration& each) {
    return goes_against(marks.standing, each) || goes_against(marks.last_shifts, each);
  });
}

std::vector<FactKey> decisions_reversed(const Scene& before, const Scene& after) {
  std::vector<FactKey> reversed;
  for (const Alteration& each : alterations_in_the_world(before, after)) {
    if (!each.is_number && goes_against(before.community->players_marks.standing, each))
      reversed.push_back(each.key);
  }
  return reversed;
}

}  // namespace troupe
