// Plays an act on a scene. Rehearsals and real turns both come through here.
#pragma once

#include <span>
#include <vector>

#include "agents/community/bid.h"
#include "agents/community/scene.h"
#include "agents/social/relation_change.h"

namespace troupe {

/// What followed from an act, besides the changes to the scene itself.
struct Consequences {
  struct ArcStep {
    std::size_t arc = 0;  ///< Into the scene's arcs.
    std::size_t from = 0;

    bool operator==(const ArcStep&) const = default;
  };

  std::vector<Fact> facts;
  std::vector<RelationChange> relations;
  std::vector<Episode> episodes;  ///< One for each witness.
  std::vector<Cue> cues;
  std::vector<ArcStep> arc_steps;

  bool operator==(const Consequences&) const = default;
};

/// A turn as it was played on a private scene, ready to be committed or thrown away.
struct Performance {
  Scene scene;
  Consequences consequences;

  bool operator==(const Performance&) const = default;
};

/// Gives the turn to the act's actor and starts the act. One that takes no time also resolves.
Performance perform(Scene scene, std::span<const Bid> bids, const Act& act);

/// Resolves the timed act that `actor` is in the middle of.
Performance finish_undertaking(Scene scene, Symbol actor);

/// Drops the debts that no longer stand, and those of players who are away.
void review_debts(Scene& scene);

}  // namespace troupe
