#include "agents/mind/mind.h"

#include "agents/logic/evaluator.h"

namespace troupe {

void Mind::conclude(const FactKey& key, Value value, double certainty) {
  if (outlook.is_own_relation(key)) note_change(key, value.number());
  agent.beliefs.revise({key, agent.name, value, certainty});
}

void Mind::note_change(const FactKey& key, double after) {
  const Symbol relation = rules.vocabulary.predicates[key.predicate].name;
  for (RelationChange& earlier : stir_.relations) {
    if (earlier.owner == agent.name && earlier.relation == relation &&
        earlier.toward == key.arguments[1]) {
      earlier.after = after;
      return;
    }
  }
  const double before = outlook.value_of(key).number();
  if (before == after) return;
  stir_.relations.push_back({relation, agent.name, key.arguments[1], before, after});
}

Emotion Mind::emotion_from(const Potential& potential, Symbol reason) const {
  return {.type = potential.type,
          .target = potential.target,
          .reason = reason,
          .intensity = outlook.affect().would_feel(potential.type, potential.size),
          .time = outlook.surroundings.now};
}

void Mind::feel(const Emotion& emotion) {
  if (emotion.intensity == 0) return;
  troupe::feel(agent.feelings, outlook.affect(), emotion);
  stir_.emotions.push_back({agent.name, emotion});

  shift_liking(agent.name, emotion);
}

void Mind::shift_liking(Symbol whose, const Emotion& emotion) {
  const double regard = rules.settings.affect.regard * nature_of(emotion.type).regard;
  if (!rules.liking || regard == 0 || !emotion.target || emotion.target == whose) return;
  const FactKey key{rules.liking->predicate, {whose, emotion.target}};
  const double liking =
      outlook.value_of(key).number() + regard * emotion.intensity * rules.liking->scale;
  conclude(key, Evaluator::in_range(rules.vocabulary.predicates[key.predicate], Value(liking)));
}

void Mind::feel_anew(const Emotion& emotion) {
  const double rise = troupe::feel_anew(agent.feelings, outlook.affect(), emotion);
  if (rise <= rules.settings.affect.faintest) return;
  stir_.emotions.push_back({agent.name, emotion});
  stir_.emotions.back().emotion.intensity = rise;
}

void Mind::affect_drives(const Share& share) {
  if (!agent.needs) return;
  const PerDrive before = outlook.levels_of(share.who);
  const Needs after{
      after_effects(before, share.effects, outlook.personality().constitution.weights),
      outlook.surroundings.now};
  if (share.who != agent.name) {
    std::vector<Acquaintance>& known = agent.acquaintances;
    std::erase_if(known, [&](const Acquaintance& each) { return each.who == share.who; });
    if (known.size() >= rules.settings.motivation.acquaintances) known.erase(known.begin());
    return known.push_back({share.who, after});
  }
  agent.needs = after;
  for (std::size_t drive = 0; drive < before.size(); ++drive) {
    if (before[drive] == after.levels[drive]) continue;
    stir_.drives.push_back(
        {agent.name, static_cast<Drive>(drive), before[drive], after.levels[drive]});
  }
}

void Mind::remember(const Episode& episode) {
  const Surroundings& around = outlook.surroundings;
  std::ranges::copy(
      agent.memory.move_on(agent.name, agent.place, around.now, rules.settings.memory),
      std::back_inserter(stir_.reminders));
  stir_.episodes.push_back(agent.memory.record(episode, around.now, rules.settings.memory));
}

void Mind::note_telling(std::uint64_t number, std::span<const Symbol> listeners) {
  Reminder reminder{agent.name, number, outlook.surroundings.now};
  for (const Symbol listener : listeners) {
    if (listener == agent.name) continue;
    reminder.told.add(listener);
    agent.memory.revise(number, [&](Episode& episode) { episode.company.add(listener); });
  }
  stir_.reminders.push_back(reminder);
}

void Mind::note_face(Face face) {
  const auto latest = std::ranges::find(stir_.episodes, agent.name, &Episode::owner);
  if (latest == stir_.episodes.end() || latest->face.who) return;
  latest->face = face;
  agent.memory.revise(latest->number, [&](Episode& episode) { episode.face = face; });
}

Thought& Mind::think(Thought::Sort sort, const Aim& aim, const Plan* plan) {
  Thought& thought = stir_.thoughts.emplace_back(Thought{agent.name, sort, aim});
  if (plan == nullptr) return thought;
  thought.probability = plan->probability;
  thought.steps.reserve(plan->steps.size());
  for (const Plan::Step& step : plan->steps) thought.steps.push_back(step.act);
  return thought;
}

}  // namespace troupe
