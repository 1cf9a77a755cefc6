// The bounded part of an autobiography that an agent carries with her.
#pragma once

#include <vector>

#include "agents/recall/episode.h"
#include "agents/recall/memory_settings.h"

namespace troupe {

/// A while that she has spent in one place.
struct Stretch {
  struct Highlight {
    std::uint64_t number = 0;
    double weight = 0;

    bool operator==(const Highlight&) const = default;
  };

  std::uint64_t first = 0;  ///< The number of its first episode, or 0 before she has any.
  Time began;
  Symbol place;
  std::vector<Highlight> highlights;  ///< The weightiest first.

  bool operator==(const Stretch&) const = default;
};

/// How often, and how lately, she has seen somebody take one sort of act in one way.
struct Sighting {
  Face face;
  Symbol occasion;  ///< The name of the action, or none if the feeling came from within.
  std::uint32_t times = 0;
  Time last;

  bool operator==(const Sighting&) const = default;
};

struct WorkingMemory {
  std::vector<Episode> recent;   ///< Oldest first.
  std::vector<Episode> in_mind;  ///< Lately felt or recalled, and the latest last.
  std::uint64_t episodes = 0;    ///< The length of the whole autobiography.
  Stretch stretch;
  std::vector<Generality> general;  ///< Lately recalled, and the latest last.
  std::vector<Sighting> sightings;  ///< The latest last.

  /// Lets go of what has long been in mind and, if the stretch is over, begins the next. Returns
  /// the highlights of the one that has ended, which she thereby consolidates.
  std::vector<Reminder> move_on(Symbol owner, Symbol place, Time now,
                                const MemorySettings& settings);

  /// Numbers a new episode and keeps it. Hearsay is not among what is recent.
  Episode record(Episode episode, Time now, const MemorySettings& settings);

  /// Each returns whether it had been out of mind.
  bool bring_to_mind(Episode episode, Time now, const MemorySettings& settings);
  bool bring_to_mind(const Generality& generality, const MemorySettings& settings);

  /// Whether it has happened or come to mind so lately that recalling it would add nothing.
  [[nodiscard]] bool is_fresh(std::uint64_t number, Time now, const MemorySettings& settings) const;

  void note(Face face, Symbol occasion, Time now, const MemorySettings& settings);

  /// Calls `change` on each copy that she holds of the episode with this number.
  template <typename Change>
  void revise(std::uint64_t number, const Change& change) {
    for (std::vector<Episode>* list : {&recent, &in_mind}) {
      for (Episode& episode : *list) {
        if (episode.number == number) change(episode);
      }
    }
  }

  bool operator==(const WorkingMemory&) const = default;
};

}  // namespace troupe
