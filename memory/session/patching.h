// Works out all that a patch would do to a stored community, and does none of it.
#pragma once

#include "agents/community/input.h"
#include "memory/records/losses.h"
#include "memory/store/archive.h"

namespace troupe {

struct PatchPlan {
  input::Patch patch;
  std::vector<input::Train> trainings;  ///< For the stand-ins whose lessons have changed.
  Losses losses;                        ///< Of state, and of memories in the store.
};

/// It reads every memory, and trains every stand-in. Throws `UnfitPatch`.
PatchPlan plan_patch(const Community& community, std::shared_ptr<const Scenario> scenario,
                     const Archive& archive);

}  // namespace troupe
