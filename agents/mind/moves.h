// Which acts are open to a character. The same test binds minds and players.
#pragma once

#include <cstdint>
#include <vector>

#include "agents/logic/act_pattern.h"
#include "agents/mind/outlook.h"

namespace troupe {

enum class Obstacle : std::uint8_t {
  none,
  busy,           ///< She is in the middle of an act that takes time.
  not_choosable,  ///< It is an event.
  wrong_manner,
  wrong_argument,    ///< An argument is not of its parameter's kind.
  addressee_absent,  ///< `to` is herself, or is not here.
  not_called_for,    ///< It is only a reply, and answers nothing that she owes.
  condition_false,
  offstage,    ///< She has no part in this episode.
  off_limits,  ///< Her player has told her stand-in never to do it.
};

Obstacle obstacle_to(const Outlook& outlook, const Act& act);

/// Every act that has no obstacle, in the plain manner and in the scenario's order.
std::vector<Act> possible_acts(const Outlook& outlook);

/// Those that fit the pattern.
void add_possible_acts(const Outlook& outlook, ActPattern pattern, std::vector<Act>& found);

}  // namespace troupe
