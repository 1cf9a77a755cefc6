// What witnessing an act does to a mind.
#pragma once

#include <span>
#include <vector>

#include "agents/mind/agent.h"
#include "agents/mind/surroundings.h"
#include "agents/social/relation_change.h"

namespace troupe {

struct Percept {
  Act act;
  std::span<const Fact> seen;  ///< What the act changed in the world.
  std::span<const Fact> told;  ///< What the actor passed on, as she believes it.
};

/// The witness hears what she is told, reacts, and only then takes in the act's effects, so that
/// her reactions see things as the act found them. Returns the episode that she has recorded,
/// and adds to `changes` how her own relations moved.
const Episode& perceive(Agent& witness, const Surroundings& surroundings, const Percept& percept,
                        std::vector<RelationChange>& changes);

/// What `speaker` passes on by making the act. She cannot tell what she does not know, but she
/// always knows her own relations.
std::vector<Fact> testimony(const Agent& speaker, const Surroundings& surroundings, const Act& act);

}  // namespace troupe
