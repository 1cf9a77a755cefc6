// All that is kept of one run of a batch.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

/// Why a run went no further.
enum class Halt : std::uint8_t { ended, quiet, turn_limit, adrift, failed };

inline constexpr std::array<std::string_view, 5> halt_names{"ended", "quiet", "turn_limit",
                                                            "adrift", "failed"};

/// A quantity at evenly spaced points from a run's start to its end.
struct Curve {
  static constexpr std::size_t points = 25;
  static constexpr double steps_in_one = 1000;

  /// Whole steps, so that sums do not depend on their order. A curve that is flat has only one.
  std::vector<std::int64_t> steps{0};

  [[nodiscard]] std::int64_t at(std::size_t point) const {
    return steps.at(steps.size() == 1 ? 0 : point);
  }

  bool operator==(const Curve&) const = default;
};

struct RunSummary {
  std::uint64_t seed = 0;
  std::uint64_t turns = 0;
  bool ended =
      false;  ///< By its own end condition, and not by going quiet or running out of turns.
  bool arc_completed = false;
  std::uint64_t overrides = 0;          ///< Turns that did not go to the highest bidder.
  std::uint64_t interventions = 0;      ///< Uses of effectors.
  std::uint64_t rehearsals = 0;         ///< Turns that the execution manager rehearsed.
  std::vector<std::string> arc_states;  ///< Where each arc stood at the end.
  std::string moves_hash;               ///< Of who did what and how, and not of the words.
  std::string state_hash;
  std::set<std::string> warnings;
  Halt halt = Halt::failed;
  std::string error;
  std::vector<std::optional<double>> measures;
  std::vector<Curve> curves;  ///< One for each of the batch's series.
  std::string coverage;       ///< A 1 for each of the batch's rules that came up, and else a 0.

  bool operator==(const RunSummary&) const = default;
};

}  // namespace troupe
