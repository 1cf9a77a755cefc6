#include "agents/community/beat.h"

#include <algorithm>

#include "agents/community/narrator.h"
#include "agents/logic/evaluator.h"
#include "agents/logic/random.h"
#include "agents/mind/perception.h"

namespace troupe {
namespace {

/// Several acts can take effect within one turn. How much those here have seen tells them apart.
Dice luck_of(const Scene& scene, const Act& act) {
  std::uint64_t seen = 0;
  for (const CopyOnWrite<Agent>& agent : scene.agents) seen += agent->memory.episodes;
  return Dice(scene.community->seed, Purpose::luck)
      .keyed(scene.turn)
      .keyed(seen)
      .keyed(scene.community->directory->key(act.actor));
}

/// The actor goes first, so that what she tells includes her own reaction to her act.
void affect_witnesses(Scene& scene, const Act& act, std::span<const Symbol> witnesses, Beat& beat) {
  const Surroundings surroundings = scene.surroundings();
  std::vector<Fact> told;
  const auto witness = [&](Symbol name) {
    Mind mind(scene.edit_agent(name), surroundings, beat.stir);
    beat.episodes.push_back(perceive(mind, {act, beat.failed, beat.facts, told}));
  };
  beat.episodes.reserve(witnesses.size());
  if (std::ranges::count(witnesses, act.actor) > 0) witness(act.actor);
  if (const Agent* actor = scene.find_agent(act.actor); actor != nullptr && !beat.failed) {
    told = testimony(*actor, surroundings, act);
  }
  for (const Symbol name : witnesses) {
    if (name != act.actor) witness(name);
  }
}

Symbol destination_of(const Scene& scene, const Action& action, Evaluator& evaluator) {
  if (!action.destination) return {};
  const Symbol place = evaluator.name(*action.destination);
  const bool elsewhere =
      scene.community->directory->is(KindId::place, place) && place != scene.place().name;
  return elsewhere ? place : Symbol{};
}

}  // namespace

std::vector<Symbol> still_present(const Scene& scene) {
  std::vector<Symbol> names;
  names.reserve(scene.agents.size());
  for (const CopyOnWrite<Agent>& agent : scene.agents) {
    if (agent->place == scene.place().name) names.push_back(agent->name);
  }
  return names;
}

bool fails_by_luck(const Scene& scene, const Act& act) {
  const std::optional<Expression>& success = scene.scenario().rules.actions[act.action].success;
  if (!success) return false;
  const Narrator narrator(scene);
  return luck_of(scene, act).fraction() >= Evaluator(narrator, frame_of(act)).number(*success);
}

std::vector<Fact> affect_world(Scene& scene, std::span<const Effect> effects, const Act& act) {
  const Narrator narrator(scene);
  Evaluator evaluator(narrator, frame_of(act));
  std::vector<Fact> facts;
  std::uint64_t rolls = 0;
  for (const Effect& effect : effects) {
    evaluator.apply(effect, [&](const FactKey& key, Value value) {
      if (effect.chance &&
          luck_of(scene, act).keyed(++rolls).fraction() >= evaluator.number(*effect.chance)) {
        return;
      }
      facts.push_back({key, {}, value});
      scene.world_changes.set(facts.back());
    });
  }
  return facts;
}

Beat enact(Scene& scene, const Act& act, bool failed, std::span<const Symbol> witnesses) {
  const Action& action = scene.scenario().rules.actions[act.action];
  Beat beat{act, failed};
  // Everything in the action that the narrator reads is read before anybody reacts.
  const Narrator narrator(scene);
  Evaluator evaluator(narrator, frame_of(act));
  const Symbol destination = failed ? Symbol{} : destination_of(scene, action, evaluator);
  for (const Expression& cue : action.cues) {
    const Symbol name = evaluator.name(cue);
    for (const Symbol witness : witnesses) {
      if (name && name != witness) beat.cues.push_back({witness, name});
    }
  }
  beat.facts = affect_world(scene, failed ? action.on_failure : action.effects, act);
  affect_witnesses(scene, act, witnesses, beat);
  if (destination && std::ranges::count(scene.place().present, act.actor) > 0) {
    scene.edit_agent(act.actor).place = destination;
    scene.conversation.excuse(act.actor);
  }
  return beat;
}

}  // namespace troupe
