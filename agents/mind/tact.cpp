#include "agents/mind/tact.h"

#include <algorithm>

#include "agents/mind/moves.h"
#include "agents/mind/perception.h"

namespace troupe {
namespace {

constexpr std::size_t most_second_thoughts = 8;

/// The listener believes what the speaker does, unless the speaker knows better. She feels what
/// shows on her face, and has no past and no plans.
Agent picture_of(Symbol listener, const Outlook& speaker, const Act& act) {
  const Surroundings& around = speaker.surroundings;
  Agent picture{.name = listener,
                .place = around.place,
                .beliefs = speaker.agent.beliefs.ascribed_to(listener)};
  std::array<Symbol, max_act_arguments + 1> concerned{speaker.self};
  std::ranges::copy(act.arguments, concerned.begin() + 1);
  for (std::uint32_t index = 0; index < speaker.vocabulary.predicates.size(); ++index) {
    if (!speaker.vocabulary.predicates[index].is_relation) continue;
    for (const Symbol other : concerned) {
      const FactKey key{index, {listener, other}};
      if (other && picture.beliefs.find(key) == nullptr)
        picture.beliefs.set({key, {}, speaker.value_of(key)});
    }
  }
  for (const CopyOnWrite<Agent>& seen : around.company) {
    if (seen->name != listener) continue;
    if (seen->needs) picture.needs = Needs{speaker.levels_of(listener), around.now};
    const Affect affect = Outlook(*seen, around).affect();
    std::ranges::copy_if(seen->feelings.emotions, std::back_inserter(picture.feelings.emotions),
                         [&](const Emotion& emotion) {
                           return affect.intensity(emotion) >= affect.settings.visible;
                         });
  }
  return picture;
}

/// She takes less care of somebody whom she dislikes.
double bearable_hurt(const Outlook& speaker, Symbol listener) {
  const double goodwill = std::min(2 * speaker.liking_for(listener), 1.0);
  return full_scale * (1 - speaker.personality().temperament.tact * goodwill);
}

struct Qualm {
  Restraint restraint;
  double excess = 0;  ///< Over what she can bear.
};

/// For the one addressed or, with none, whoever would take it worst.
Qualm qualm_about(const Outlook& speaker, const Act& act) {
  const Symbol addressee = speaker.surroundings.rules.actions[act.action].addressee(act);
  Qualm worst{{act}};
  for (const Symbol listener : speaker.surroundings.present) {
    if (listener == speaker.self || (addressee && listener != addressee)) continue;
    const double hurt = foreseen_hurt(speaker, act, listener);
    const double excess = hurt - bearable_hurt(speaker, listener);
    if (excess > worst.excess) worst = {{act, listener, hurt}, excess};
  }
  return worst;
}

Qualm in_gentlest_manner(const Outlook& speaker, Qualm gentlest, std::span<const Act> ruled_out) {
  Act act = gentlest.restraint.act;
  for (const Symbol manner : speaker.surroundings.rules.actions[act.action].manners) {
    act.manner = manner;
    if (std::ranges::count(ruled_out, act) > 0 || obstacle_to(speaker, act) != Obstacle::none)
      continue;
    if (const Qualm qualm = qualm_about(speaker, act); qualm.excess < gentlest.excess)
      gentlest = qualm;
  }
  return gentlest;
}

}  // namespace

double foreseen_hurt(const Outlook& speaker, const Act& act, Symbol listener) {
  const Surroundings& around = speaker.surroundings;
  Agent picture = picture_of(listener, speaker, act);
  Stir stir;
  Mind mind(picture, around, stir);
  const double liking = mind.outlook.liking_for(speaker.self);
  const std::vector<Fact> told = testimony(speaker.agent, around, act);
  perceive(mind, {.act = act, .told = told, .witnesses = around.present});

  double hurt = 2 * full_scale * (liking - mind.outlook.liking_for(speaker.self));
  for (const Felt& felt : stir.emotions) {
    if (nature_of(felt.emotion.type).valence < 0) hurt = std::max(hurt, felt.emotion.intensity);
  }
  return std::clamp(hurt, 0.0, full_scale);
}

std::optional<Impulse> deliberate_with_tact(const Outlook& outlook, std::span<const Act> ruled_out,
                                            std::vector<Restraint>& restraints) {
  if (outlook.personality().temperament.tact == 0) return deliberate(outlook, ruled_out);
  std::vector<Act> unsaid(ruled_out.begin(), ruled_out.end());
  while (unsaid.size() < ruled_out.size() + most_second_thoughts) {
    std::optional<Impulse> impulse = deliberate(outlook, unsaid);
    if (!impulse) break;
    if (impulse->motive == outlook.surroundings.rules.stand_ins.orders) return impulse;
    Qualm qualm = qualm_about(outlook, impulse->act);
    if (qualm.excess == 0) return impulse;
    const Qualm gentlest = in_gentlest_manner(outlook, qualm, unsaid);
    if (gentlest.excess > 0 && !impulse->answering) {
      unsaid.push_back(impulse->act);
      restraints.push_back(qualm.restraint);
      continue;
    }
    if (gentlest.restraint.act != impulse->act) {
      impulse->act = gentlest.restraint.act;
      qualm.restraint.softened = impulse->act.manner;
      restraints.push_back(qualm.restraint);
    }
    return impulse;
  }
  return std::nullopt;
}

}  // namespace troupe
