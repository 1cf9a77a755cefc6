// What each role may see of an event.
#pragma once

#include <optional>
#include <string>

#include "troupe/records/records.pb.h"

namespace troupe {

/// The event as the role perceives it, or nothing if it is hidden from her. With an empty role,
/// the whole of it.
std::optional<v1::Event> view_event(const records::Event& record, const std::string& role);

}  // namespace troupe
