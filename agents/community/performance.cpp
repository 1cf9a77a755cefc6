#include "agents/community/performance.h"

#include "agents/community/auction.h"
#include "agents/community/drama.h"
#include "agents/community/narrator.h"
#include "agents/logic/evaluator.h"
#include "agents/mind/perception.h"

namespace troupe {
namespace {

/// Everything in the action that the narrator reads is read before anybody reacts.
void affect_world(Scene& scene, const Action& action, const Act& act, Consequences& result) {
  const Narrator narrator(scene);
  Evaluator evaluator(narrator, frame_of(act));
  for (const Expression& cue : action.cues) {
    const Symbol name = evaluator.name(cue);
    for (const Symbol witness : scene.place().present) {
      if (name && name != witness) result.cues.push_back({witness, name});
    }
  }
  for (const Effect& effect : action.effects) {
    evaluator.apply(effect, [&](const FactKey& key, Value value) {
      result.facts.push_back({key, {}, value});
      scene.world_changes.set(result.facts.back());
    });
  }
}

/// The actor goes first, so that what she tells includes her own reaction to her act.
void affect_witnesses(Scene& scene, const Act& act, Consequences& result) {
  const Surroundings surroundings = scene.surroundings();
  result.episodes.reserve(scene.agents.size());
  Agent& actor = scene.edit_agent(act.actor);
  result.episodes.push_back(perceive(actor, surroundings, {act, result.facts}, result.relations));
  const std::vector<Fact> told = testimony(actor, surroundings, act);
  for (CopyOnWrite<Agent>& witness : scene.agents) {
    if (witness->name == act.actor) continue;
    result.episodes.push_back(
        perceive(witness.edit(), surroundings, {act, result.facts, told}, result.relations));
  }
}

Symbol destination_of(const Scene& scene, const Action& action, const Act& act) {
  if (!action.destination) return {};
  const Narrator narrator(scene);
  const Symbol place = Evaluator(narrator, frame_of(act)).name(*action.destination);
  const bool elsewhere = narrator.directory.is(KindId::place, place) && place != scene.place().name;
  return elsewhere ? place : Symbol{};
}

void resolve(Scene& scene, const Act& act, Consequences& result) {
  const Action& action = scene.scenario().rules.actions[act.action];
  const Symbol destination = destination_of(scene, action, act);
  affect_world(scene, action, act, result);
  affect_witnesses(scene, act, result);
  if (destination) {
    scene.edit_agent(act.actor).place = destination;
    scene.conversation.excuse(act.actor);
  }
}

void take_stock(Scene& scene, Consequences& result) {
  review_debts(scene);
  for (std::size_t index = 0; index < scene.arcs.size(); ++index) {
    const std::size_t from = scene.arcs[index].progress.state;
    if (follow_arc(scene, scene.arcs[index])) result.arc_steps.push_back({index, from});
  }
}

}  // namespace

Performance perform(Scene scene, std::span<const Bid> bids, const Act& act) {
  const ByAction<Action>& actions = scene.scenario().rules.actions;
  ++scene.turn;
  for (Scene::ArcInPlay& arc : scene.arcs) ++arc.progress.turns_in_state;
  announce_winner(scene, bids, act.actor);
  scene.edit_agent(act.actor).request.reset();
  scene.conversation.note(actions, act, scene.place().present);

  Consequences result;
  if (actions[act.action].takes > Duration::zero()) {
    scene.edit_agent(act.actor).undertaking = act;
  } else {
    resolve(scene, act, result);
  }
  take_stock(scene, result);
  return {std::move(scene), std::move(result)};
}

Performance finish_undertaking(Scene scene, Symbol actor) {
  Consequences result;
  if (const auto act = std::exchange(scene.edit_agent(actor).undertaking, std::nullopt)) {
    resolve(scene, *act, result);
    take_stock(scene, result);
  }
  return {std::move(scene), std::move(result)};
}

void review_debts(Scene& scene) {
  const Narrator narrator(scene);
  const Surroundings surroundings = scene.surroundings();
  std::vector<Debt> standing;
  for (const Debt& debt : scene.conversation.debts) {
    const Expression& reason = surroundings.rules.actions[debt.cause.action].obliges.as_long_as;
    if (surroundings.is_away(debt.debtor)) continue;
    if (Evaluator(narrator, frame_of(debt.cause)).holds(reason)) standing.push_back(debt);
  }
  scene.conversation.debts = std::move(standing);
}

}  // namespace troupe
