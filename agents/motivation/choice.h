// What a goal is expected to be worth, and how arousal changes the way in which she chooses.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "agents/motivation/drives.h"

namespace troupe {

struct MotivationSettings {
  double decay = 0.0025;      ///< A second, for each unit of a drive's rate.
  double desirability = 0.2;  ///< Of an event, and the importance of a goal, for a unit of easing.
  double worthwhile = 5;      ///< The least easing for which she takes up a goal.
  double sympathy = 0.5;      ///< The share of another's fortune that she can feel as her own.
  double surprise = 1;        ///< What it costs certainty when something sure does not come.
  double novelty = 2;         ///< What it costs certainty to meet something unknown.
  double guess = 5;           ///< The level that she takes a stranger's drives to be at.
  std::uint32_t acquaintances = 32;  ///< Of how many people she keeps an estimate.

  double recency = 0.3;           ///< How far one error moves her uncertainty about a goal.
  double mastery = 1.25;          ///< What a success adds to competence, and a failure takes.
  double first_confidence = 0.5;  ///< Her overall success rate before she has tried anything.
  double first_tries = 0;         ///< How many tries that counts for, once she has.
  double least_confidence = 0.1;  ///< Or else a first failure would make all ways seem as bad.

  double threshold = 1.2;          ///< How much more a rival must be worth to take her attention,
  double threshold_arousal = 0.3;  ///< plus this at full arousal.
  double least_resolution = 0.02;
};

/// Her success rate at all goals.
inline double overall_competence(double successes, double tries,
                                 const MotivationSettings& settings) {
  if (tries == 0) return settings.first_confidence;
  const double rate = (successes + settings.first_confidence * settings.first_tries) /
                      (tries + settings.first_tries);
  return std::max(rate, settings.least_confidence);
}

/// What experience says of one goal. Each is from 0 to 1.
struct Confidence {
  double overall = 0;      ///< Her successes over her tries, at all goals.
  double chance = 0;       ///< The same at this one, or `overall` if she has never tried it.
  double uncertainty = 1;  ///< The moving average of how wrong she has been about it.

  [[nodiscard]] double expected_competence() const { return std::midpoint(overall, chance); }

  [[nodiscard]] double uncertainty_after(bool success, const MotivationSettings& settings) const {
    return std::lerp(uncertainty, success ? 1 - chance : chance, settings.recency);
  }

  /// What this outcome does to her certainty and competence.
  [[nodiscard]] PerDrive lesson(bool success, const MotivationSettings& settings) const {
    PerDrive effects =
        PerDrive::only(Drive::competence, success ? settings.mastery : -settings.mastery);
    effects.of(Drive::certainty) = uncertainty - uncertainty_after(success, settings);
    return effects;
  }

  /// What she expects a try to do to them.
  [[nodiscard]] PerDrive promise(const MotivationSettings& settings) const {
    PerDrive effects = lesson(true, settings);
    effects.of(Drive::competence) = settings.mastery * chance - settings.mastery * (1 - chance);
    return effects;
  }
};

inline double expected_utility(double urgency, double expected_competence, double utility) {
  return (1 + urgency) * expected_competence * utility;
}

inline double selection_threshold(double arousal, const MotivationSettings& settings) {
  return settings.threshold + settings.threshold_arousal * arousal;
}

/// The share of her planning budget that she has the calm to use.
inline double resolution_level(double arousal, const MotivationSettings& settings) {
  return std::max(1 - arousal, settings.least_resolution);
}

}  // namespace troupe
