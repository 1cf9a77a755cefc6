// The bounded part of an autobiography that an agent carries with her.
#pragma once

#include <cstdint>
#include <vector>

#include "agents/recall/episode.h"

namespace troupe {

struct MemorySettings {
  std::uint32_t recent = 10;   ///< How many of the latest events are kept.
  std::uint32_t in_mind = 10;  ///< How many episodes that matter are kept.
  std::uint32_t per_cue = 3;   ///< How many episodes one cue brings back.
};

struct WorkingMemory {
  std::vector<Episode> recent;   ///< Oldest first.
  std::vector<Episode> in_mind;  ///< Lately felt or recalled. The first is the next to fade.
  std::uint64_t episodes = 0;    ///< The length of the whole autobiography.

  /// Numbers a new episode and keeps it.
  const Episode& record(Episode episode, const MemorySettings& settings);

  /// Makes the episode the last to fade. Returns whether it had been out of mind.
  bool bring_to_mind(const Episode& episode, const MemorySettings& settings);

  bool operator==(const WorkingMemory&) const = default;
};

}  // namespace troupe
