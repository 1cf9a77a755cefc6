#include "agents/mind/perception.h"

#include <algorithm>

#include "agents/logic/evaluator.h"
#include "agents/mind/appraiser.h"
#include "agents/mind/customs.h"
#include "agents/mind/instinct.h"
#include "agents/mind/pursuit.h"
#include "agents/mind/recounting.h"
#include "agents/mind/reflexes.h"
#include "agents/mind/strangers.h"

namespace troupe {
namespace {

/// She always notes that the teller believes it. She believes it herself unless she is surer of
/// something else, or it is about her own feelings.
void hear(Mind& listener, const Fact& told) {
  FactTable& beliefs = listener.agent.beliefs;
  Fact attributed = told;
  attributed.key.holder = told.source;
  beliefs.set(attributed);
  listener.workings().inferences.push_back({listener.agent.name, {}, attributed.key});
  if (listener.outlook.is_own_relation(told.key)) return;
  const Fact* held = beliefs.find(told.key);
  if (held != nullptr && held->certainty > told.certainty) return;
  beliefs.set(told);
  listener.workings().inferences.push_back({listener.agent.name, {}, told.key});
}

void keep_calendar(Mind& witness, const Reaction& reaction, Evaluator& evaluator) {
  Calendar& calendar = witness.agent.calendar;
  if (reaction.cancels) calendar.cancel(evaluator.name(*reaction.cancels));
  if (!reaction.books) return;
  const Time now = witness.outlook.surroundings.now;
  const std::chrono::duration<double> ahead(
      std::clamp(evaluator.number(reaction.books->seconds_ahead), 0.0,
                 in_seconds(std::max(end_of_time, now) - now)));
  const Appointment appointment{evaluator.name(reaction.books->with),
                                evaluator.name(reaction.books->place),
                                now + std::chrono::round<Duration>(ahead), reaction.books->notice};
  if (appointment.with) calendar.book(appointment, now);
}

bool is_for(const Reaction& reaction, const Episode& episode) {
  if (episode.failed) return reaction.to_failure;
  return reaction.to_success || (reaction.to_hearsay && episode.source);
}

/// Applies every reaction that fits. The weightiest says what she remembers or, if none does, her
/// feelings do.
Impression react(Mind& witness, const Episode& episode, const Appraisal& instinct) {
  const Act& act = episode.act;
  Impression weightiest;
  Appraiser appraiser(witness, act);
  Evaluator evaluator(witness.outlook, frame_of(act));
  for (const Reaction& reaction : witness.rules.reactions[act.action]) {
    if (!is_for(reaction, episode) || !evaluator.holds(reaction.condition)) continue;
    witness.workings().reactions.push_back(reaction.name);
    if (const auto& remembrance = reaction.remembrance) {
      const double weight =
          std::min(evaluator.number(remembrance->weight), 1.0) * episode.certainty;
      if (weight > weightiest.weight) {
        weightiest = {evaluator.name(remembrance->feeling), weight,
                      evaluator.name(remembrance->about), reaction.name};
      }
    }
    if (reaction.judgement) appraiser.consider(reaction, evaluator);
    if (episode.source && !reaction.to_hearsay) continue;  // What is over changes nothing again.
    for (const Effect& effect : reaction.effects) {
      evaluator.apply(effect, [&](const FactKey& key, Value to) {
        witness.conclude(key, to, evaluator.certainty(effect));
        witness.workings().inferences.push_back({witness.agent.name, reaction.name, key});
      });
    }
    if (reaction.heeds) heed(witness, evaluator.name(*reaction.heeds));
    keep_calendar(witness, reaction, evaluator);
  }
  const Impression felt = appraiser.feel(instinct, episode.certainty);
  return weightiest.weight > 0 ? weightiest : felt;
}

void note_company(Episode& episode, std::span<const Symbol> names) {
  for (const Symbol name : names) {
    if (name != episode.owner) episode.company.add(name);
  }
}

}  // namespace

void perceive(Mind& witness, const Percept& percept) {
  Agent& agent = witness.agent;
  const Surroundings& surroundings = witness.outlook.surroundings;
  Episode episode{.owner = agent.name,
                  .turn = surroundings.turn,
                  .time = surroundings.now,
                  .place = surroundings.place,
                  .act = percept.act,
                  .failed = percept.failed};
  if (witness.rules.settings.memory.lifelike) note_company(episode, percept.witnesses);

  if (percept.act.actor == agent.name && !agent.undertaking)
    episode.purpose = std::exchange(agent.purpose, {});

  follow(witness, percept.act, percept.failed, percept.seen);
  for (const Fact& told : percept.told) hear(witness, told);
  episode.impression = react(witness, episode, undergo(witness, percept.act, percept.failed));
  for (const Fact& seen : percept.seen) agent.beliefs.set({seen.key, agent.name, seen.value});
  if (!percept.failed) learn_custom(witness, percept.act);
  look_at_faces(witness);
  take_to_heart(agent, witness.outlook, episode);
  witness.remember(episode);
}

void hear_tale(Mind& listener, const Episode& tale, std::span<const Symbol> audience) {
  const WorkingMemory& memory = listener.agent.memory;
  const auto is_it = [&](const Episode& held) { return held.same_event(tale); };
  if (!is_news(tale, listener.rules.actions, listener.agent.name) ||
      std::ranges::any_of(memory.in_mind, is_it) || std::ranges::any_of(memory.recent, is_it)) {
    return;
  }

  const double credence = listener.rules.settings.hearsay;
  Episode heard{.owner = listener.agent.name,
                .turn = tale.turn,
                .time = tale.time,
                .place = tale.place,
                .act = tale.act,
                .failed = tale.failed,
                .source = tale.owner,
                .certainty = tale.certainty * credence};
  if (tale.source) heard.company.add(tale.source);
  note_company(heard, tale.company.names());
  note_company(heard, audience);
  heard.impression = react(listener, heard, imagine(listener.outlook, tale.act, tale.failed));
  // What leaves her cold still sticks a little, for having mattered to the teller.
  constexpr double share_that_sticks = 0.5;
  heard.impression.weight =
      std::max(heard.impression.weight, share_that_sticks * credence * tale.impression.weight);
  if (!heard.impression.about) heard.impression.about = tale.impression.about;
  listener.remember(heard);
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
