// Seeded randomness in independent streams.
#pragma once

#include <cstddef>
#include <cstdint>

namespace troupe {

/// What a stream is for. The numbers are part of every story's plot: never change one.
enum class Purpose : std::uint8_t {
  tie = 1,
  chance = 2,
  whim = 3,
  wording = 4,
  luck = 5,
  trial = 6,
  bot = 7,
  reflex = 8,
  training = 9,
  crowd = 10
};

/// A point in a tree of random streams. A draw is a pure function of the seed and the keys that
/// led here, so no draw depends on how many others were made, or in what order.
class Dice {
 public:
  Dice(std::uint64_t seed, Purpose purpose)
      : state_(mix(mix(seed) + static_cast<std::uint64_t>(purpose))) {}

  [[nodiscard]] Dice keyed(std::uint64_t key) const {
    Dice branch = *this;
    branch.state_ = mix(state_ ^ mix(key));
    return branch;
  }

  /// Uniform in [0, 1).
  [[nodiscard]] double fraction() const { return static_cast<double>(state_ >> 11U) * 0x1p-53; }

  /// Uniform in [0, count).
  [[nodiscard]] std::size_t below(std::size_t count) const {
    return static_cast<std::size_t>(fraction() * static_cast<double>(count));
  }

 private:
  /// One step of SplitMix64.
  static std::uint64_t mix(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace troupe
