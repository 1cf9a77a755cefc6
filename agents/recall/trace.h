// An episode in the long-term store: how strong it is, when it fades, and what brings it back.
#pragma once

#include <vector>

#include "agents/logic/action.h"
#include "agents/recall/episode.h"
#include "agents/recall/memory_settings.h"

namespace troupe {

struct Trace {
  static constexpr std::size_t most_uses = 16;  ///< The oldest goes first.

  Episode episode;
  std::vector<Time> uses;     ///< When she learned of it, and each time that she has gone over it.
  std::optional<Time> fades;  ///< From then on it is forgotten. Empty if it never will be.
  bool highlight = false;

  [[nodiscard]] bool forgotten(Time now) const { return fades && *fades <= now; }

  /// Orders the index. It does not depend on the time, and it never falls.
  [[nodiscard]] double strength() const {
    return fades ? static_cast<double>(fades->time_since_epoch().count())
                 : episode.impression.weight;
  }

  /// How readily it comes to mind: by how often and how lately it was used, and by its weight.
  [[nodiscard]] double activation(Time now, const MemorySettings& settings) const;

  void use(Time now, const MemorySettings& settings);

  bool operator==(const Trace&) const = default;
};

/// The total order of the index: the stronger first, and then the later.
inline bool indexed_before(const Trace& left, const Trace& right) {
  return std::pair(left.strength(), left.episode.number) >
         std::pair(right.strength(), right.episode.number);
}

/// Of an episode that she has just lived or been told.
Trace trace_of(const Episode& episode, Time now, const MemorySettings& settings);

Cue cue_for_time(Symbol agent, Time time, const MemorySettings& settings);

/// All that can bring the episode back, each once.
std::vector<Cue> cues_for(const Episode& episode, const ByAction<Action>& actions,
                          const MemorySettings& settings);

/// Counts the episode in, and returns whether it is so like the others that it need not be kept.
bool fold(const Episode& episode, Generality& generality, const MemorySettings& settings);

}  // namespace troupe
