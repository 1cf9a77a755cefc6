#include "agents/community/scene.h"

#include <algorithm>

namespace troupe {

Scene::Scene(const Community& whole, std::size_t where)
    : community(&whole),
      place_index(where),
      now(whole.now),
      turn(whole.turn),
      conversation(whole.places[where].conversation) {
  const std::vector<Symbol>& present = place().present;
  agents.reserve(present.size());
  for (const Symbol name : present) agents.push_back(whole.agents[whole.role_index(name)]);
  for (std::size_t index = 0; index < whole.arcs.size(); ++index) {
    if (std::ranges::find_first_of(present, scenario().arcs[index].cast) != present.end()) {
      arcs.push_back({index, whole.arcs[index]});
    }
  }
}

Surroundings Scene::surroundings() const {
  return {scenario().rules, *community->directory, community->seed,      turn,   now,  place().name,
          place().present,  conversation,          community->programme, agents, quiet};
}

const Agent* Scene::find_agent(Symbol name) const {
  for (const CopyOnWrite<Agent>& agent : agents) {
    if (agent->name == name) return &*agent;
  }
  return community->directory->is(KindId::cast, name) ? &community->agent(name) : nullptr;
}

Symbol Scene::whereabouts_of(Symbol role) const {
  return std::ranges::count(place().present, role) > 0 ? place().name
                                                       : community->agent(role).place;
}

CopyOnWrite<Agent>& Scene::held_agent(Symbol name) {
  const auto found =
      std::ranges::find_if(agents, [&](const auto& agent) { return agent->name == name; });
  return agents.at(static_cast<std::size_t>(found - agents.begin()));
}

Scene scene_of(const Community& community, Symbol role) {
  return {community, community.place_index(community.agent(role).place)};
}

Scene take_scene(Community& community, std::size_t place) {
  Scene scene(community, place);
  // Where somebody walks out, such a rule is read from the next place, and may look back into this.
  if (scene.scenario().manager.enabled && scene.scenario().has_never_rules()) return scene;
  for (CopyOnWrite<Agent>& agent : scene.agents)
    agent = std::move(community.agents[community.role_index(agent->name)]);
  return scene;
}

void commit(Community& community, Scene scene) {
  Place& place = community.places[scene.place_index];
  community.turn = scene.turn;
  place.conversation = std::move(scene.conversation);
  community.world.set_all(scene.world_changes);
  for (Scene::ArcInPlay& arc : scene.arcs) community.arcs[arc.index] = std::move(arc.progress);
  for (CopyOnWrite<Agent>& agent : scene.agents) {
    if (agent->place != place.name && std::erase(place.present, agent->name) > 0)
      community.places[community.place_index(agent->place)].present.push_back(agent->name);
    const std::size_t role = community.role_index(agent->name);
    community.agents[role] = std::move(agent);
  }
}

}  // namespace troupe
