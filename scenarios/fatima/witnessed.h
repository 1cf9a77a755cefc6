// Questions about the past. The toolkit searches all that a character has ever seen, so here a
// reaction notes the one thing that each question is after.
#pragma once

#include "scenarios/fatima/query.h"

namespace troupe::fatima {

/// For `EventId` and `LastEventId`: the tick of the latest such event, if its guard holds.
Operand event_id(Query& query, const Name& property);

/// How many events fit an `EventId`.
std::string times_seen(Query& query, const Name& property);

/// Whether the latest line of dialogue that she has heard fits an `EventId`.
std::string is_latest_line(Query& query, const Name& property);

Operand is_agent(Query& query, const Name& property);

}  // namespace troupe::fatima
