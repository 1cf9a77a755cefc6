// What a community's state loses on its way to a changed scenario.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace troupe {

struct Loss {
  std::string owner;  ///< A character or a place, or empty for the whole story.
  std::string what;
  std::string reason;

  auto operator<=>(const Loss&) const = default;
};

/// How many there are of each.
using Losses = std::map<Loss, std::int64_t>;

}  // namespace troupe
