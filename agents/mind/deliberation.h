// How a mind settles on the one act that it will offer at an auction, or burst out with.
#pragma once

#include <optional>
#include <span>

#include "agents/mind/outlook.h"

namespace troupe {

struct Impulse {
  Act act;
  Symbol motive;                   ///< The name of the motive, the goal or the ritual.
  bool answering = false;          ///< Whether it comes from a move that she owes a reply to.
  double urge = 0;                 ///< Above 0, and 1 at most.
  std::optional<Emotion> emotion;  ///< The one that it would vent, if it is an action tendency.
  bool planned = false;            ///< Whether it is a step of a plan.
};

/// The possible act with the strongest urge. Of equals, her part in a rite comes first, then her
/// orders, debts from the newest, her intention, the rituals that she could begin, and the other
/// motives in the scenario's order.
std::optional<Impulse> deliberate(const Outlook& outlook, std::span<const Act> ruled_out = {});

/// What the next step of its plan is expected to be worth: a success won and a failure averted.
double urge_of(const Outlook& outlook, const Intention& intention);

/// The strongest of the action tendencies that wait for no turn.
std::optional<Impulse> urge_to_burst_out(const Outlook& outlook);

inline constexpr std::uint32_t intensity_slot = 1;

/// What rules about an emotion see: its target, intensity, cause and the cause's actor.
Frame frame_of(const Emotion& emotion, const Outlook& outlook);

}  // namespace troupe
