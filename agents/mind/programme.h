// How far a story that comes in episodes has got. The code calls them chapters, to keep them apart
// from the episodes of a memory.
#pragma once

#include <cstdint>
#include <vector>

#include "agents/logic/value.h"

namespace troupe {

struct Programme {
  std::vector<Symbol> begun;       ///< In order. The last is the one that is being played.
  std::uint64_t turns_before = 0;  ///< How many turns had been played when it began.

  [[nodiscard]] Symbol current() const { return begun.empty() ? Symbol{} : begun.back(); }

  bool operator==(const Programme&) const = default;
};

}  // namespace troupe
