// A story that has been played, from a database, a save, or a run that is played now.
#pragma once

#include "memory/session/recording.h"
#include "server/cli/workbench.h"

namespace troupe {

struct PlayedStory {
  Recording recording;
  Compile compile;
};

/// A run that is played now may stop after `last_turn`, unless that is empty.
PlayedStory open_played_story(const PlayedStoryOptions& options,
                              std::optional<std::uint64_t> last_turn);

}  // namespace troupe
