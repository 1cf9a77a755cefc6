// The bots that can hold a role with nobody at the keyboard.
#pragma once

#include <vector>

#include "agents/community/scenario.h"

namespace troupe {

/// `silent` and `random`, and then the story's own. One of those replaces ours of the same name.
std::vector<Bot> bots_for(const Scenario& scenario);

struct Seat {
  Symbol role;
  Bot bot;
};

/// The role that a player takes unless she names another.
inline Symbol usual_role(const Scenario& scenario) {
  return scenario.player_role ? scenario.player_role : scenario.cast.front().name;
}

}  // namespace troupe
