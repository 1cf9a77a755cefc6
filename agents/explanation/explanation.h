// The answer to "why?" or "why not?": a chain of causes, in sentences and as data.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "agents/community/provenance.h"

namespace troupe {

/// One step in a chain. It goes by name, and so outlives its scenario.
struct Link {
  enum class Layer : std::uint8_t {
    event,
    appraisal,
    feeling,
    need,
    memory,
    belief,
    goal,
    plan,
    condition,
    motive,
    bid,
    auction,
    verdict,
    intervention,
    act,
  };

  Layer layer{};
  std::string sentence;
  Site site;
  std::string rule;
  std::vector<std::pair<std::string, double>> figures;
  std::string agent;
  std::uint64_t turn = 0;  ///< The one at auction or, for what came earlier, the last by then.
};

/// What kept a character from an act or a goal. The later in this list, the nearer she came.
enum class Hindrance : std::uint8_t {
  unasked,
  absent,
  played,
  no_rule,
  no_occasion,
  condition,
  no_urge,
  no_plan,
  preference,
  tact,
  outbid,
  refused,
  none,
};

struct Explanation {
  std::uint64_t turn = 0;
  std::string summary;
  std::vector<Link> links;  ///< Causes come before their effects.
  Hindrance hindrance = Hindrance::unasked;
  std::map<Hindrance, std::uint64_t> hindrances;  ///< At how many auctions each stood in the way.
  bool gave_no_turn = false;
};

}  // namespace troupe
