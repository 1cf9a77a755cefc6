// How a character has felt turn by turn. Nothing stores that, so the story is played again.
#pragma once

#include "memory/session/replay.h"
#include "troupe/v1/inspection.pb.h"

namespace troupe {

struct NoHistory : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws `NoHistory` if a replay would take long, or would not be exact.
v1::AgentHistory history_of(const std::string& role, const Archive& archive,
                            const Compile& compile);

}  // namespace troupe
