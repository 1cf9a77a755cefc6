// Time inside a story. It has nothing to do with the wall clock.
#pragma once

#include <chrono>

namespace troupe {

using Duration = std::chrono::milliseconds;

struct StoryClock {
  using duration = Duration;
};

/// Zero is the story's start. A backstory happens at negative times.
using Time = std::chrono::time_point<StoryClock, Duration>;

inline double in_seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

}  // namespace troupe
