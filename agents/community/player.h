// What a player can do: the moves open to her role, and whether a given one is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/community/outcome.h"
#include "agents/community/scene.h"

namespace troupe {

/// Why the act could not be its actor's next turn, or nothing if it could.
std::optional<Refusal> check_request(const Community& community, const Act& act);
std::optional<Refusal> check_request(const Scene& scene, const Act& act);

/// Makes it her request, in place of any other.
void ask_for_turn(Community& community, const Act& act);

/// How a menu offers the act to its actor.
Line label_of(const Outlook& outlook, const Act& act, const Script& script);

struct OpenMove {
  Act act;                      ///< In the first of its manners.
  std::vector<Symbol> manners;  ///< Those in which it is open.
  Line label;
  bool is_reply = false;  ///< It settles something that she owes.
};

/// Replies come first. Otherwise the order is the scenario's.
std::vector<OpenMove> open_moves(const Community& community, Symbol role);

}  // namespace troupe
