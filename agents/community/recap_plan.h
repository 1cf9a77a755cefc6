// Chooses what a recap says. This depends on the memories alone, so all tellings agree in facts.
#pragma once

#include <vector>

#include "agents/recall/episode.h"

namespace troupe {

/// How many of the weightiest memories of the span are worth offering to `plan_recap`.
inline constexpr std::size_t recap_candidates = 256;

/// Something that she saw or did, with what goes with it.
struct RecapItem {
  Episode episode;
  std::vector<std::uint64_t> repeats;  ///< The same act again, with nothing told in between.
  std::optional<Episode> same_before;  ///< The last time that the same act was told of,
  std::optional<Episode> felt_before;  ///< and the same feeling.
  bool tells_feeling = false;
  std::optional<std::size_t> state;  ///< An inner state that is worth a mention.
};

/// In the order in which they happened. A longer span has a few more items, and drops more of what
/// she felt little about. What she did for the purpose `orders` counts as if it had moved her.
std::vector<RecapItem> plan_recap(std::vector<Episode> candidates, Duration span,
                                  Symbol orders = {});

}  // namespace troupe
