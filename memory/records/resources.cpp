#include "memory/records/resources.h"

#include <algorithm>

#include "memory/records/codec.h"
#include "memory/records/snapshot.h"

namespace troupe {
namespace {

v1::Community::State state_of(const Community& community) {
  if (community.ended) return v1::Community::STATE_ENDED;
  if (community.wake_ups.empty()) return v1::Community::STATE_QUIET;
  const auto waits = [](const Place& place) { return !place.awaited.empty(); };
  return std::ranges::any_of(community.places, waits) ? v1::Community::STATE_WAITING
                                                      : v1::Community::STATE_RUNNING;
}

v1::Role describe_role(const Community& community, const Agent& agent) {
  const Place& place = community.places[community.place_index(agent.place)];
  v1::Role role;
  role.set_name(community.directory->text(agent.name));
  role.set_place(community.directory->text(agent.place));
  role.set_played(agent.controller == Controller::player);
  role.set_awaited(std::ranges::count(place.awaited, agent.name) > 0);
  return role;
}

}  // namespace

void summarize(const Community& community, v1::Community& resource) {
  resource.set_title(community.scenario->title);
  resource.set_seed(community.seed);
  resource.set_state(state_of(community));
  resource.set_turn_count(static_cast<std::int64_t>(community.turn));
  *resource.mutable_time() = encode_duration(community.now.time_since_epoch());
  resource.set_last_sequence(static_cast<std::int64_t>(community.events));
  resource.set_arc_completed(arcs_completed(community));
  resource.set_player_role(community.directory->text(community.scenario->player_role));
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

v1::Agent describe_agent(const Community& community, Symbol role) {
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
  return resource;
}

}  // namespace troupe
