// How far a story that comes in episodes has got. The code calls them chapters, to keep them apart
// from the episodes of a memory.
#pragma once

#include <cstdint>
#include <map>

#include "agents/logic/value.h"

namespace troupe {

struct Programme {
  Symbol current;
  std::uint64_t turns_before = 0;         ///< How many turns had been played when it began.
  std::map<Symbol, std::uint32_t> begun;  ///< How often each has been.

  [[nodiscard]] std::uint32_t times_begun(Symbol chapter) const {
    const auto found = begun.find(chapter);
    return found != begun.end() ? found->second : 0;
  }

  bool operator==(const Programme&) const = default;
};

}  // namespace troupe
