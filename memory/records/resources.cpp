#include "memory/records/resources.h"

#include <algorithm>

#include "agents/community/scene.h"
#include "agents/mind/appetite.h"
#include "agents/mind/attention.h"
#include "agents/mind/prospects.h"
#include "memory/records/codec.h"
#include "memory/records/snapshot.h"
#include "memory/records/stand_in_record.h"

namespace troupe {
namespace {

v1::Community::State state_of(const Community& community) {
  if (community.ended) return v1::Community::STATE_ENDED;
  if (community.wake_ups.empty()) return v1::Community::STATE_QUIET;
  const auto waits = [](const Place& place) { return !place.awaited.empty(); };
  const auto is_awaited = [&](std::size_t program) {
    return community.agents[program]->call.awaited_until.has_value();
  };
  return std::ranges::any_of(community.places, waits) ||
                 std::ranges::any_of(community.programs, is_awaited)
             ? v1::Community::STATE_WAITING
             : v1::Community::STATE_RUNNING;
}

v1::Role describe_role(const Community& community, const Agent& agent) {
  const Place& place = community.places[community.place_index(agent.place)];
  v1::Role role;
  role.set_name(community.directory->text(agent.name));
  role.set_place(community.directory->text(agent.place));
  role.set_played(agent.controller == Controller::player);
  role.set_awaited(std::ranges::count(place.awaited, agent.name) > 0 || agent.call.awaited_until);
  role.set_program(agent.controller == Controller::program);
  return role;
}

v1::Feelings describe_feelings(const Codec& codec, const Outlook& outlook) {
  const Affect affect = outlook.affect();
  std::vector<Felt> emotions;
  for (Emotion emotion : affect.feelings.emotions) {
    emotion.intensity = affect.intensity(emotion);
    if (emotion.intensity > 0) emotions.push_back({outlook.self, emotion});
  }
  std::ranges::stable_sort(emotions, std::greater{},
                           [](const Felt& felt) { return felt.emotion.intensity; });
  v1::Feelings feelings;
  codec.encode_all(emotions, *feelings.mutable_emotions());
  feelings.set_mood(affect.mood());
  feelings.set_arousal(affect.arousal());
  feelings.set_resolution(resolution_of(outlook));
  feelings.set_selection_threshold(
      selection_threshold(affect.arousal(), codec.scenario.rules.settings.motivation));
  const Pad pad = affect.pad();
  feelings.mutable_pad()->set_pleasure(pad.pleasure);
  feelings.mutable_pad()->set_arousal(pad.arousal);
  feelings.mutable_pad()->set_dominance(pad.dominance);
  return feelings;
}

v1::Intention describe_intention(const Codec& codec, const Outlook& outlook,
                                 const Intention& intention) {
  v1::Intention shown;
  codec.encode_aim(intention.aim, shown);
  const Importance importance = importance_of(outlook, intention.aim);
  shown.set_importance_of_success(importance.of_success);
  shown.set_importance_of_failure(importance.of_failure);
  const Confidence confidence = confidence_in(outlook, intention.aim);
  shown.set_expected_utility(expected_utility_of(outlook, intention.aim));
  shown.set_urgency(appetite_for(outlook, intention.aim).urgency);
  shown.set_expected_competence(confidence.expected_competence());
  shown.set_uncertainty(confidence.uncertainty);
  for (const Danger& danger : intention.accepted)
    shown.add_risked_interests(codec.text(danger.interest));
  if (!intention.plan) return shown;
  shown.set_probability(intention.plan->probability);
  for (const Plan::Step& step : intention.plan->steps) {
    v1::Intention::Step& shown_step = *shown.add_steps();
    *shown_step.mutable_act() = codec.encode(step.act);
    shown_step.set_done(step.done);
    for (int earlier = 0; earlier < shown.steps_size(); ++earlier) {
      if ((step.after & only(static_cast<std::size_t>(earlier))) != 0)
        shown_step.add_after(earlier);
    }
  }
  return shown;
}

}  // namespace

void summarize(const Community& community, v1::Community& resource) {
  resource.set_title(community.scenario->title);
  resource.set_seed(community.seed);
  resource.set_state(state_of(community));
  resource.set_turn_count(static_cast<std::int64_t>(community.turn));
  *resource.mutable_time() = encode_time(community.now);
  resource.set_last_sequence(static_cast<std::int64_t>(community.events));
  resource.set_arc_completed(arcs_completed(community));
  resource.set_player_role(community.directory->text(community.scenario->player_role));
  resource.set_episode(community.directory->text(community.programme.current));
}

void add_details(const Community& community, v1::Community& resource) {
  resource.set_state_hash(state_hash(community));
  for (const CopyOnWrite<Agent>& agent : community.agents) {
    *resource.add_roles() = describe_role(community, *agent);
  }
  for (std::size_t index = 0; index < community.arcs.size(); ++index) {
    const Arc& arc = community.scenario->arcs[index];
    v1::Arc& shown = *resource.add_arcs();
    shown.set_name(community.directory->text(arc.name));
    shown.set_state(community.directory->text(arc.states[community.arcs[index].state].name));
    shown.set_turns_in_state(static_cast<std::int64_t>(community.arcs[index].turns_in_state));
  }
}

v1::Agent describe_agent(const Community& community, Symbol role, Time now) {
  const Codec codec(community);
  const Agent& agent = community.agent(role);
  v1::Agent resource;
  *resource.mutable_role() = describe_role(community, agent);
  for (const Fact& belief : agent.beliefs.all()) {
    *resource.add_beliefs() = codec.encode_belief(belief);
  }
  codec.encode_all(agent.memory.in_mind, *resource.mutable_memories_in_mind());
  resource.set_auctions_lost(static_cast<std::int32_t>(agent.last_auction.losses));
  if (agent.request) *resource.mutable_request() = codec.encode(*agent.request);
  if (agent.undertaking) *resource.mutable_undertaking() = codec.encode(*agent.undertaking);

  Scene scene = scene_of(community, role);
  scene.now = std::max(now, community.now);
  const Outlook outlook(agent, scene.surroundings());
  *resource.mutable_feelings() = describe_feelings(codec, outlook);
  for (const Intention& intention : agent.agenda.intentions) {
    *resource.add_intentions() = describe_intention(codec, outlook, intention);
  }
  codec.encode_all(agent.agenda.records, *resource.mutable_goals());

  if (agent.needs) *resource.mutable_drives() = encode_levels(outlook.levels_of(role));
  for (const Acquaintance& acquaintance : agent.acquaintances) {
    v1::Acquaintance& shown = *resource.add_acquaintances();
    shown.set_name(codec.text(acquaintance.who));
    *shown.mutable_drives() = encode_levels(outlook.levels_of(acquaintance.who));
  }
  resource.set_culture(codec.text(outlook.culture().name));
  codec.encode_all(agent.memory.sightings, *resource.mutable_sightings());
  if (agent.stand_in)
    *resource.mutable_stand_in() = describe_stand_in(codec, *agent.stand_in, scene.now);
  codec.encode_all(agent.calendar.appointments, *resource.mutable_appointments());
  for (const Stranger& stranger : agent.strangers) resource.add_strangers(codec.text(stranger.who));
  return resource;
}

}  // namespace troupe
