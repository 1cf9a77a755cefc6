// Events as the API sends them, and what each role may see of them.
#pragma once

#include <optional>
#include <string>

#include "agents/community/community.h"
#include "agents/community/event.h"
#include "troupe/records/records.pb.h"

namespace troupe {

/// An ending takes its hash from `community`, which must not have moved on since.
records::Event encode_event(const Community& community, const Event& event);

/// The event as the role perceives it, or nothing if it is hidden from her. With an empty role,
/// the whole of it.
std::optional<v1::Event> view_event(const records::Event& record, const std::string& role);

}  // namespace troupe
