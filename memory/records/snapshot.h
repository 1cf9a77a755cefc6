// A community's state as records: one for its core, one for each place and one for each agent.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "agents/community/community.h"
#include "memory/records/losses.h"

namespace troupe {

struct SnapshotPart {
  std::string kind;  ///< "core", "place" or "agent".
  std::string name;
  std::string bytes;
};

/// The core, and the places and agents that differ from `earlier`. All of them if that is null.
std::vector<SnapshotPart> take_snapshot(const Community& community,
                                        const Community* earlier = nullptr);

/// Throws `DamagedRecord` unless the parts make a whole community of this scenario. Given
/// `losses`, it notes there what does not fit instead, and what has no part stays as it starts.
Community restore_snapshot(std::shared_ptr<const Scenario> scenario,
                           std::span<const SnapshotPart> parts, Losses* losses = nullptr);

/// Sixteen hexadecimal digits that cover everything in a snapshot.
std::string state_hash(const Community& community);

}  // namespace troupe
