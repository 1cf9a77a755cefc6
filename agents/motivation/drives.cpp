#include "agents/motivation/drives.h"

#include <algorithm>
#include <cmath>

#include "agents/logic/portable_math.h"

namespace troupe {

PerDrive Needs::at(Time now, const Constitution& constitution) const {
  if (now <= time) return levels;
  PerDrive left = levels;
  const PerDrive& decay = constitution.decay;
  PerDrive shares{};
  for (std::size_t drive = 0; drive < left.size(); ++drive) {
    // Drives often run down at the same rate, and an exponential is dear.
    const auto same =
        static_cast<std::size_t>(std::ranges::find(decay, decay[drive]) - decay.begin());
    shares[drive] =
        same < drive ? shares[same] : exponential(-decay[drive] * in_seconds(now - time));
    left[drive] *= shares[drive];
  }
  return left;
}

std::optional<Time> Needs::next_pang(Time now, const Constitution& constitution) const {
  constexpr double last_pang = 0.5;
  const PerDrive left = at(now, constitution);
  double soonest = in_seconds(end_of_time - now);
  for (std::size_t drive = 0; drive < left.size(); ++drive) {
    if (left[drive] <= last_pang || constitution.decay[drive] == 0) continue;
    const double mark = std::max(std::ceil(left[drive]) - 1, last_pang);
    soonest = std::min(soonest, logarithm(left[drive] / mark) / constitution.decay[drive]);
  }
  // Just past the mark, so that a condition on it has turned.
  const Time pang =
      now + std::chrono::ceil<Duration>(std::chrono::duration<double>(soonest)) + Duration(1);
  return pang < end_of_time ? std::optional(pang) : std::nullopt;
}

PerDrive after_effects(const PerDrive& levels, const PerDrive& effects, const PerDrive& weights) {
  PerDrive after{};
  for (std::size_t drive = 0; drive < after.size(); ++drive) {
    after[drive] = std::clamp(levels[drive] + effects[drive] * weights[drive], 0.0, satiety);
  }
  return after;
}

double easing(const PerDrive& before, const PerDrive& after) {
  double total = 0;
  for (std::size_t drive = 0; drive < before.size(); ++drive) {
    total += strength_of(before[drive]) - strength_of(after[drive]);
  }
  return total;
}

double urgency_of(const PerDrive& effects, const PerDrive& levels) {
  double lowest = satiety;
  for (std::size_t drive = 0; drive < levels.size(); ++drive) {
    if (effects[drive] > 0) lowest = std::min(lowest, levels[drive]);
  }
  return 1 - lowest / satiety;
}

double pressure_of(const PerDrive& levels) {
  return easing(levels, PerDrive::all(satiety)) / easing({}, PerDrive::all(satiety));
}

}  // namespace troupe
