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

/// No auction closes after this, which keeps every time within what Protobuf can hold.
inline constexpr Time end_of_time{std::chrono::years(9000)};

inline double in_seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

}  // namespace troupe
