// A scene: a private copy of the part of a community that one turn can change.
#pragma once

#include <vector>

#include "agents/community/community.h"
#include "agents/mind/surroundings.h"

namespace troupe {

/// Every turn is played on a scene. Dropping the scene makes the turn a rehearsal, and `commit`
/// makes it real. Its cost depends on who is present, and not on the size of the community.
struct Scene {
  struct ArcInPlay {
    std::size_t index = 0;  ///< Into the scenario's arcs.
    ArcProgress progress;

    bool operator==(const ArcInPlay&) const = default;
  };

  Scene(const Community& whole, std::size_t where);

  [[nodiscard]] const Scenario& scenario() const { return *community->scenario; }
  [[nodiscard]] const Place& place() const { return community->places[place_index]; }
  [[nodiscard]] Surroundings surroundings() const;

  /// The agent of that name, whether here or elsewhere. Null if it is nobody in the cast.
  [[nodiscard]] const Agent* find_agent(Symbol name) const;

  /// Where she was as the scene began.
  [[nodiscard]] Symbol whereabouts_of(Symbol role) const;

  /// `name` must be among `agents`.
  CopyOnWrite<Agent>& held_agent(Symbol name);
  Agent& edit_agent(Symbol name) { return held_agent(name).edit(); }

  bool operator==(const Scene&) const = default;

  const Community* community;  ///< The rest of the story, to be read only.
  std::size_t place_index;
  Time now;
  std::uint64_t turn;
  /// In the order of the place's `present`, and then any witnesses from elsewhere.
  std::vector<CopyOnWrite<Agent>> agents;
  Conversation conversation;
  FactTable world_changes;
  std::vector<ArcInPlay> arcs;  ///< Those that follow somebody who is present.
  bool quiet = false;           ///< Whether nothing more is due to happen.
};

/// Of the place where she is.
Scene scene_of(const Community& community, Symbol role);

/// For what is no rehearsal. The agents may move out of the community, so that changing one copies
/// nothing, and they must not be looked for there until the scene is committed.
Scene take_scene(Community& community, std::size_t place);

/// Writes the scene back into the community that it came from.
void commit(Community& community, Scene scene);

}  // namespace troupe
