// The five drives: how they run down, what moves them, and what a change in them is worth.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "agents/logic/simulated_time.h"

namespace troupe {

enum class Drive : std::uint8_t { energy, integrity, affiliation, certainty, competence };

/// In the order of `Drive`.
inline constexpr std::array<std::string_view, 5> drive_names{"energy", "integrity", "affiliation",
                                                             "certainty", "competence"};

/// A level runs from 0, which is utter want, to this. An effect lies within this of 0.
inline constexpr double satiety = 10;

/// A number for each drive.
struct PerDrive : std::array<double, drive_names.size()> {
  [[nodiscard]] double of(Drive drive) const { return (*this)[static_cast<std::size_t>(drive)]; }
  double& of(Drive drive) { return (*this)[static_cast<std::size_t>(drive)]; }

  static PerDrive all(double value) { return {{value, value, value, value, value}}; }
  static PerDrive only(Drive drive, double value) {
    PerDrive numbers{};
    numbers.of(drive) = value;
    return numbers;
  }
};

/// What sets one character's drives apart.
struct Constitution {
  PerDrive weights = PerDrive::all(1);  ///< 0..1: how much of an effect reaches her.
  PerDrive decay{};                     ///< A level falls as exp(-decay * seconds).
};

/// Levels as they were at one time. Decay is worked out on reading.
struct Needs {
  PerDrive levels{};
  Time time;

  [[nodiscard]] PerDrive at(Time now, const Constitution& constitution) const;

  /// When a level next sinks through a whole number, or the last half. Empty if none ever will.
  [[nodiscard]] std::optional<Time> next_pang(Time now, const Constitution& constitution) const;

  bool operator==(const Needs&) const = default;
};

/// How hard a drive at this level presses: from 0 to 100.
constexpr double strength_of(double level) { return (satiety - level) * (satiety - level); }

/// The levels after effects that reach her by these weights.
PerDrive after_effects(const PerDrive& levels, const PerDrive& effects, const PerDrive& weights);

/// How much less the drives press after than before.
double easing(const PerDrive& before, const PerDrive& after);

/// The easing that the effects promise, taken at their face value.
inline double utility_of(const PerDrive& effects, const PerDrive& levels) {
  return easing(levels, after_effects(levels, effects, PerDrive::all(1)));
}

/// 0..1: how far down the lowest of the drives is that the effects would raise.
double urgency_of(const PerDrive& effects, const PerDrive& levels);

/// 0..1: the mean strength of the drives, which is where arousal comes to rest.
double pressure_of(const PerDrive& levels);

}  // namespace troupe
