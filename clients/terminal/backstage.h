// Words for what goes on behind a story: bids, verdicts, emotions, thoughts and recollections.
#pragma once

#include <string>
#include <vector>

#include "troupe/v1/event.pb.h"

namespace troupe {

/// Such as "insult(Tove, cold) warm".
std::string describe(const v1::Act& act);

/// What led up to the event,
std::vector<std::string> notes_before(const v1::Event& event);

/// and what it did to minds.
std::vector<std::string> notes_after(const v1::Event& event);

}  // namespace troupe
