// What witnessing an act does to a mind.
#pragma once

#include <span>
#include <vector>

#include "agents/mind/mind.h"

namespace troupe {

struct Percept {
  Act act;
  bool failed = false;
  std::span<const Fact> seen;  ///< What the act changed in the world.
  std::span<const Fact> told;  ///< What the actor passed on, as she believes it.
  std::span<const Symbol> witnesses;
};

/// The witness hears what she is told, reacts, and only then takes in the act's effects, so that
/// her reactions see things as the act found them.
void perceive(Mind& witness, const Percept& percept);

/// Somebody's episode becomes her hearsay, unless she knows of the event. She feels about it as far
/// as she believes it, but it leaves her drives alone.
void hear_tale(Mind& listener, const Episode& tale, std::span<const Symbol> audience);

/// What `speaker` passes on by making the act. She cannot tell what she does not know, but she
/// always knows her own relations.
std::vector<Fact> testimony(const Agent& speaker, const Surroundings& surroundings, const Act& act);

}  // namespace troupe
