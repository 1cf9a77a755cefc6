// What a player can do: the moves open to her role, and whether a given one is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/community/outcome.h"

namespace troupe {

/// Why the act could not be its actor's next turn, or nothing if it could.
std::optional<Refusal> check_request(const Community& community, const Act& act);

struct OpenMove {
  Act act;                      ///< In the first of its manners.
  std::vector<Symbol> manners;  ///< Those in which it is open.
  std::string label;
  bool is_reply = false;  ///< It settles something that she owes.
};

/// Replies come first. Otherwise the order is the scenario's.
std::vector<OpenMove> open_moves(const Community& community, Symbol role);

}  // namespace troupe
