// The life of an intention: how a goal is taken up, attended to, followed through and ended.
#pragma once

#include <span>

#include "agents/mind/mind.h"

namespace troupe {

/// Ticks off the steps of her plans that the act was, and learns from how it went. This comes
/// before she takes in what it changed.
void follow(Mind& mind, const Act& act, bool failed, std::span<const Fact> seen);

/// She takes advice to pursue the goal of this name, which then matters more to her.
void heed(Mind& mind, Symbol goal);

/// Why she is taking stock.
enum class Occasion : std::uint8_t {
  turn,     ///< It is played in rehearsal, perhaps many times, so hard thinking waits until after.
  news,     ///< Something else has happened.
  timeout,  ///< Nothing has. She takes up no goal, so that a silent scene comes to rest.
};

/// Ends the intentions that are over, takes up the goals whose time has come, and plans for them
/// in the order of their expected utility, until one has a step that she can take.
void reflect(Mind& mind, Occasion occasion);

/// The step that she would take now for this intention. Null if there is none.
const Plan::Step* next_step(const Outlook& outlook, const Intention& intention);

}  // namespace troupe
