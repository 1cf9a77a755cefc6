// Plays one story with nobody at the keyboard, and sums it up.
#pragma once

#include "agents/community/bots.h"
#include "memory/session/recording.h"
#include "server/report/run_summary.h"

namespace troupe {

/// Given a recording with its edition and its id, it adds the rest of the run to that.
RunSummary play_alone(std::shared_ptr<const Scenario> scenario, std::uint64_t seed,
                      std::uint64_t most_turns, const std::optional<Seat>& seat = {},
                      Recording* recording = nullptr);

}  // namespace troupe
