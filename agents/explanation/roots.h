// Follows a feeling, a need, a memory or a belief back to the event that it came of.
#pragma once

#include "agents/explanation/chain.h"
#include "agents/explanation/grounds.h"

namespace troupe {

/// Does nothing for a cause that is null.
void trace_event(Chain& chain, const Cause& cause);
void trace_emotion(Chain& chain, const Emotion& emotion);
void trace_memory(Chain& chain, const Episode& episode);

/// Of each kind, only the few that are newest or strongest. A belief that nothing has changed has
/// no roots.
void trace_grounds(Chain& chain, Grounds grounds);

}  // namespace troupe
