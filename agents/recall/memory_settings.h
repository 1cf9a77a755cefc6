// The numbers that govern remembering and forgetting.
#pragma once

#include <cstdint>

#include "agents/logic/simulated_time.h"

namespace troupe {

struct MemorySettings {
  std::uint32_t recent = 10;   ///< How many of the latest events are kept.
  std::uint32_t in_mind = 10;  ///< How many episodes that matter are kept.
  std::uint32_t per_cue = 3;   ///< How many episodes one cue brings back.

  /// If not, what has a weight is recalled for ever and the rest never. Nothing below applies.
  bool lifelike = false;

  Duration stretch = std::chrono::minutes(15);  ///< The longest, even if she stays in one place.
  std::uint32_t highlights = 3;                 ///< How many episodes sum one up.
  Duration trivia = std::chrono::hours(1);  ///< How long an episode lasts with no weight or use.
  double decay = 0.8;                       ///< The power of its age by which each use counts less.
  double emotion = 12;                      ///< What a weight of 1 adds to activation.
  double agency = 1;  ///< What it adds in recall that the cue is the one who did it.
  double mood = 0.2;  ///< What each unit of mood adds there to a feeling of its own sign.
  Duration period = std::chrono::hours(1);  ///< How finely she can recall by time.
  std::uint32_t repeats = 3;  ///< How often a thing must happen to be known in general.
  double unusual = 0.1;  ///< After that, it is kept only if it weighs this much more than usual.
  std::uint32_t general = 32;  ///< How many generalities, and how many faces, she carries.
};

}  // namespace troupe
