// Events as the API sends them.
#pragma once

#include <string>

#include "agents/community/community.h"
#include "agents/community/event.h"
#include "troupe/records/records.pb.h"

namespace troupe {

/// An ending takes its hash from `community`, which must not have moved on since.
records::Event encode_event(const Community& community, const Event& event);

/// A warning as a sentence for the author.
std::string describe(const Community& community, const event::Warning& warning);

}  // namespace troupe
