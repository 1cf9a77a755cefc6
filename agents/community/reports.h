// The game's say. It is master of its world, so no condition or `never` rule is asked.
#pragma once

#include "agents/community/input.h"
#include "agents/community/outcome.h"

namespace troupe {

/// Something has happened. It takes no turn.
void take_report(Community& community, const input::Report& report, Outcome& outcome);

/// A relation of the cast is set in its owner's mind, and nobody else learns of it.
void set_facts(Community& community, const input::SetFacts& setting, Outcome& outcome);

}  // namespace troupe
