#include "agents/community/beat.h"

#include <algorithm>

#include "agents/community/narrator.h"
#include "agents/logic/evaluator.h"
#include "agents/logic/random.h"
#include "agents/mind/customs.h"
#include "agents/mind/empathy.h"
#include "agents/mind/perception.h"
#include "agents/mind/recounting.h"
#include "agents/recall/trace.h"

namespace troupe {
namespace {

/// Several acts can take effect within one turn. How much those here have seen tells them apart.
Dice luck_of(const Scene& scene, Symbol actor) {
  std::uint64_t seen = 0;
  for (const CopyOnWrite<Agent>& agent : scene.agents) seen += agent->memory.episodes;
  return Dice(scene.community->seed, Purpose::luck)
      .keyed(scene.turn)
      .keyed(seen)
      .keyed(scene.community->directory->key(actor));
}

std::optional<Episode> tale_in(const Scene& scene, const Act& act) {
  const Agent* actor = scene.find_agent(act.actor);
  if (actor == nullptr || !scene.scenario().rules.actions[act.action].recounts) return std::nullopt;
  const Outlook outlook(*actor, scene.surroundings());
  const Value tale = tale_for(outlook, act);
  return tale.truth() ? std::optional(outlook.episode(tale)) : std::nullopt;
}

/// The actor goes first, so that what she tells includes her own reaction to her act.
void affect_witnesses(Scene& scene, const Act& act, std::span<const Symbol> witnesses, Beat& beat) {
  const Surroundings surroundings = scene.surroundings();
  const std::optional<Episode> tale = beat.failed ? std::nullopt : tale_in(scene, act);
  std::vector<Fact> told;
  const auto witness = [&](Symbol name) {
    Mind mind(scene.edit_agent(name), surroundings, beat.stir);
    perceive(mind, {act, beat.failed, beat.facts, told, witnesses});
    if (tale && name == act.actor) mind.note_telling(tale->number, witnesses);
    if (tale && name != act.actor) hear_tale(mind, *tale, witnesses);
  };

  beat.stir.episodes.reserve(witnesses.size());
  if (std::ranges::count(witnesses, act.actor) > 0) witness(act.actor);
  if (const Agent* actor = scene.find_agent(act.actor); actor != nullptr && !beat.failed) {
    told = testimony(*actor, surroundings, act);
  }
  for (const Symbol name : witnesses) {
    if (name != act.actor) witness(name);
  }
}

bool begins_some_ritual(const Rules& rules, ActionId action) {
  for (const Culture& culture : rules.cultures) {
    for (const Custom& custom : culture.customs) {
      for (const Custom::Form& form : custom.forms) {
        if (form.steps[0].act.action == action) return true;
      }
    }
  }
  return false;
}

std::optional<Rite> rite_opened_by(const Scene& scene, const Act& act) {
  const Surroundings surroundings = scene.surroundings();
  if (!begins_some_ritual(surroundings.rules, act.action) || !surroundings.is_present(act.actor))
    return std::nullopt;
  for (Opening& opening : openings({*scene.find_agent(act.actor), surroundings})) {
    if (opening.rite.steps.front().same_deed(act)) return std::move(opening.rite);
  }
  return std::nullopt;
}

/// A number stands for the time that many seconds ago.
std::optional<Cue> cue_in(const Scene& scene, const Expression& cue, Evaluator& evaluator) {
  if (cue.type != Type::number) {
    const Symbol name = evaluator.name(cue);
    return name ? std::optional(Cue{{}, name}) : std::nullopt;
  }
  const double longest = in_seconds(end_of_time.time_since_epoch());
  const std::chrono::duration<double> ago(std::clamp(evaluator.number(cue), 0.0, longest));
  return cue_for_time({}, scene.now - std::chrono::round<Duration>(ago),
                      scene.scenario().rules.settings.memory);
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
  return luck_of(scene, act.actor).fraction() >=
         Evaluator(narrator, frame_of(act)).number(*success);
}

std::vector<Fact> affect_world(Scene& scene, std::span<const Effect> effects, const Frame& frame) {
  const Narrator narrator(scene);
  Evaluator evaluator(narrator, frame);
  std::vector<Fact> facts;
  std::uint64_t rolls = 0;
  for (const Effect& effect : effects) {
    evaluator.apply(effect, [&](const FactKey& key, Value value) {
      if (effect.chance && luck_of(scene, frame[0].name()).keyed(++rolls).fraction() >=
                               evaluator.number(*effect.chance)) {
        return;
      }
      facts.push_back({key, {}, value});
      scene.world_changes.set(facts.back());
    });
  }
  return facts;
}

void let_notice(Scene& scene, Stir& stir) {
  const Surroundings surroundings = scene.surroundings();
  const Rules& rules = surroundings.rules;
  if (stir.emotions.empty() || (!rules.contagious && !rules.settings.memory.lifelike)) return;
  const std::vector<Symbol> present = still_present(scene);
  std::vector<Felt> showing;
  for (const Symbol who : present) {
    if (const Felt* felt = stir.showing(who, rules.settings.affect.visible))
      showing.push_back(*felt);
  }
  std::ranges::stable_sort(showing, std::greater{},
                           [](const Felt& felt) { return felt.emotion.intensity; });

  for (const Felt& shown : showing) {
    for (const Symbol who : present) {
      // She cannot catch what the same occasion has given her already.
      const auto is_own = [&](const Felt& felt) {
        return felt.agent == who && felt.emotion.same_as(shown.emotion);
      };
      if (who == shown.agent) continue;
      Mind mind(scene.edit_agent(who), surroundings, stir);
      notice(mind, shown);
      if (std::ranges::none_of(stir.emotions, is_own)) catch_emotion(mind, shown);
    }
  }
}

Beat enact(Scene& scene, const Act& act, bool failed, std::span<const Symbol> witnesses) {
  const Action& action = scene.scenario().rules.actions[act.action];
  Beat beat{act, failed};
  // Everything in the action that the narrator reads is read before anybody reacts.
  const Narrator narrator(scene);
  Evaluator evaluator(narrator, frame_of(act));
  const Symbol destination = failed ? Symbol{} : destination_of(scene, action, evaluator);
  for (const Expression& cue : action.cues) {
    const std::optional<Cue> raised = cue_in(scene, cue, evaluator);
    for (const Symbol witness : witnesses) {
      if (raised && raised->name != witness)
        beat.cues.push_back({witness, raised->name, raised->period});
    }
  }
  if (!failed) beat.opens = rite_opened_by(scene, act);
  beat.facts = affect_world(scene, failed ? action.on_failure : action.effects, frame_of(act));
  affect_witnesses(scene, act, witnesses, beat);
  if (destination && std::ranges::count(scene.place().present, act.actor) > 0) {
    scene.edit_agent(act.actor).place = destination;
    scene.conversation.excuse(act.actor);
  }
  return beat;
}

}  // namespace troupe
