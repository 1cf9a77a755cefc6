#include "agents/community/rites.h"

#include <algorithm>

#include "agents/mind/customs.h"

namespace troupe {
namespace {

/// The rite is still there while its end is witnessed, so that each can tell whose custom it was.
void conclude(Scene& scene, Symbol actor, bool botched, Consequences& consequences) {
  const Rite rite = scene.conversation.rite.value();
  Act event = rite.event;
  event.actor = actor;
  Beat beat = enact(scene, event, botched, still_present(scene));
  scene.conversation.rite.reset();
  consequences.rituals.push_back({event, rite.culture, std::move(beat),
                                  botched ? std::optional(rite.steps.front()) : std::nullopt});
}

/// It is not her fault if she has asked for the turn, and another has had it.
bool is_outbid(const Scene& scene, const Rite& rite) {
  const Agent* due = scene.find_agent(rite.due());
  return due != nullptr && due->last_auction.losses > 0 && due->controller != Controller::player &&
         knows_rite({*due, scene.surroundings()}, rite);
}

/// A player or a program is not late until the floor has waited for her in vain.
bool is_overdue(const Scene& scene, const Rite& rite) {
  const Agent* due = scene.find_agent(rite.due());
  if (due == nullptr) return true;
  if (scene.now < rite.until || due->undertaking || due->request) return false;
  const bool has_passed = due->call.answer && !due->call.answer->act;
  return due->controller == Controller::mind || has_passed ||
         scene.conversation.idleness(due->name) > 0;
}

}  // namespace

void follow_rite(Scene& scene, Consequences& consequences) {
  std::optional<Rite>& rite = scene.conversation.rite;
  const Beat& beat = consequences.beat;
  if (beat.opens) {
    rite = beat.opens;
    consequences.rituals.push_back({rite->event, rite->culture});
  }
  if (!rite) return;

  const Rite::Bearing bearing =
      beat.act ? rite->bearing_of(*beat.act, beat.failed) : Rite::Bearing::aside;
  if (bearing == Rite::Bearing::botch) return conclude(scene, beat.act->actor, true, consequences);
  if (bearing == Rite::Bearing::step) {
    if (rite->steps.size() == 1) return conclude(scene, beat.act->actor, false, consequences);
    rite->steps.erase(rite->steps.begin());
  }
  if (bearing == Rite::Bearing::joining) rite->joined.push_back(beat.act->actor);
  if (bearing != Rite::Bearing::aside || (beat.act && is_outbid(scene, *rite))) {
    const Rules& rules = scene.scenario().rules;
    rite->until =
        scene.now + rules.actions[beat.act->action].lasts + rules.settings.culture.patience;
  }

  for (const Symbol name : rite->event.arguments) {
    const Agent* agent = scene.find_agent(name);
    if (agent != nullptr && agent->place != scene.place().name)
      return conclude(scene, name, true, consequences);
  }
  if (consequences.occasion == Occasion::timeout && is_overdue(scene, *rite))
    conclude(scene, rite->due(), true, consequences);
}

std::optional<Time> rite_deadline(const Community& community, std::size_t place) {
  const std::optional<Rite>& rite = community.places[place].conversation.rite;
  if (!rite) return std::nullopt;
  const auto has_stormed_out = [&](Symbol name) {
    return community.directory->is(KindId::cast, name) &&
           community.agent(name).place != community.places[place].name;
  };
  if (std::ranges::any_of(rite->event.arguments, has_stormed_out)) return community.now;
  return community.agent(rite->due()).undertaking ? std::nullopt : std::optional(rite->until);
}

}  // namespace troupe
