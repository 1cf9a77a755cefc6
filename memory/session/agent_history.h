// How a character has felt turn by turn. Nothing stores that, so the story is played again.
#pragma once

#include "memory/session/replay.h"
#include "troupe/v1/inspection.pb.h"

namespace troupe {

/// Throws `NoReplay` if a replay would not be exact.
v1::AgentHistory history_of(const std::string& role, const Recording& recording,
                            const Compile& compile);

}  // namespace troupe
