// Judges a rehearsal: what harm it does to the arcs, and whether it gets them anywhere.
#pragma once

#include <span>

#include "agents/community/performance.h"

namespace troupe {

struct Judgement {
  Verdict verdict{Verdict::Finding::acceptable};  ///< With no tolerance yet.
  double stalling = 0;                            ///< The part of its harm that is only that.
  bool progress = false;  ///< Whether a state or a milestone has come nearer, or been reached.
};

/// Harm adds up over the arcs and their milestones, and the worst of it names the verdict.
Judgement judge(const Scene& before, const Scene& after);

/// The verdict on nothing happening: stalling, if an arc still has somewhere to go.
Verdict judge_silence(const Scene& scene);

/// The two harms together, under the name of the greater.
Verdict added(const Verdict& one, const Verdict& other);

/// Harm within the story's tolerance is acceptable.
Verdict tolerated(const Verdict& verdict, const ManagerSettings& settings);

/// Whether the first does less harm, by more than rounding.
bool less_harmful(const Verdict& one, const Verdict& other);

struct Rehearsal {
  Performance performance;
  Judgement judgement;
};

/// Plays the act on a copy of the scene, and judges the copy against `baseline`, which is the scene
/// itself unless an effector has changed it. An act that takes time is judged on how things would
/// stand once it has resolved.
Rehearsal rehearse(const Scene& scene, std::span<const Bid> bids, const Act& act,
                   const Scene* baseline = nullptr);

}  // namespace troupe
