// A beat: one act taking effect on a scene, and all that it stirs there.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "agents/community/scene.h"
#include "agents/mind/stir.h"

namespace troupe {

struct Beat {
  std::optional<Act> act;  ///< Empty if minds have only been thinking.
  bool failed = false;
  std::vector<Fact> facts;
  Stir stir;
  std::vector<Cue> cues;
  std::optional<Rite> opens;  ///< The rite that the act is the first step of.

  bool operator==(const Beat&) const = default;
};

/// Those of the place who have not left it in the course of this scene.
std::vector<Symbol> still_present(const Scene& scene);

/// Whether the act fails, by the scenario's probability.
bool fails_by_luck(const Scene& scene, const Act& act);

/// Applies the narrator's effects to the scene's world, and returns the facts that they set.
/// The frame's first variable, if it has one, is a name.
std::vector<Fact> affect_world(Scene& scene, std::span<const Effect> effects, const Frame& frame);

/// Lets those here see the emotions that show in the stir. What they catch spreads no further.
void let_notice(Scene& scene, Stir& stir);

/// Changes the world by the act, and has the witnesses perceive it. They must be in the scene.
Beat enact(Scene& scene, const Act& act, bool failed, std::span<const Symbol> witnesses);

}  // namespace troupe
