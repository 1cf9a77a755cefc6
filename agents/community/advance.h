// The one function that moves a story on.
#pragma once

#include "agents/community/input.h"
#include "agents/community/outcome.h"

namespace troupe {

/// No I/O, wall clock, thread or global: the same community and input give the same result.
/// Every role that the input names must be in the cast.
Outcome advance(Community& community, const Input& input, Tracing tracing = Tracing::off);

}  // namespace troupe
