// Works out a community's records without what one player typed.
#pragma once

#include "memory/session/replay.h"

namespace troupe {

/// Each line in the journal gives way to what was made of it, so that it replays as before.
Erasure without_typed_text(const Archive& archive, const std::string& role, const Compile& compile);

/// Her part of the snapshot without the line that is waiting for its turn, if one is.
std::optional<SnapshotPart> without_waiting_words(const Community& community,
                                                  const std::string& role);

}  // namespace troupe
