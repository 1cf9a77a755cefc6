// Moves a community's state to a changed scenario, by name.
#pragma once

#include <stdexcept>

#include "agents/community/input.h"
#include "memory/records/losses.h"

namespace troupe {

/// The story could not go on under the new scenario.
class UnfitPatch : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What has no place in the new scenario is dropped, and noted in `losses`. A fact or a belief that
/// is still as the old scenario started it becomes as the new one starts it.
input::Patch carry_over(const Community& community, std::shared_ptr<const Scenario> scenario,
                        Losses& losses);

}  // namespace troupe
