// What each role may see of an event.
#pragma once

#include <optional>
#include <string>

#include "troupe/records/records.pb.h"

namespace troupe {

/// A role, a spectator or, with neither, the game itself.
struct Onlooker {
  std::string role;
  bool is_spectator = false;  ///< She sees what is done in every place, and into no mind.

  [[nodiscard]] bool is_the_game() const { return role.empty() && !is_spectator; }
};

/// The event as the onlooker perceives it, or nothing if it is hidden from her.
std::optional<v1::Event> view_event(const records::Event& record, const Onlooker& onlooker);

}  // namespace troupe
