// Plays one story with nobody at the keyboard, and sums it up.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "server/batch/playthrough.h"

namespace troupe {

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

  bool operator==(const RunSummary&) const = default;
};

RunSummary play_alone(std::shared_ptr<const Scenario> scenario, std::uint64_t seed,
                      std::uint64_t most_turns, const std::optional<Seat>& seat = {});

}  // namespace troupe
