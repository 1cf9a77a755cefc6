// Turns a session's log into the records that a store keeps.
#pragma once

#include "memory/session/session.h"
#include "memory/store/changes.h"

namespace troupe {

// `community` is the session's, as it was when the log was taken.

/// The journal and the events.
void add_history(const Log& log, const Community& community, Changes& changes);

/// The episodes and the knowledge.
void add_memories(const Log& log, const Community& community, Changes& changes);

}  // namespace troupe
