// Plays a story to its end for a command.
#pragma once

#include "server/batch/rendition.h"

namespace troupe {

/// Plays the session on as the set-up has it, and says on standard error how it ended.
void play_out(Session& session, const Setup& setup, const std::function<void()>& flush);

}  // namespace troupe
