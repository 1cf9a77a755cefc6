// An act: one character doing one action, with its arguments.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "agents/logic/expression.h"

namespace troupe {

inline constexpr std::size_t max_act_arguments = 5;

/// An index into a scenario's actions.
enum class ActionId : std::uint32_t {};

struct Act {
  ActionId action{};
  Symbol actor;
  Symbol manner;
  std::array<Symbol, max_act_arguments> arguments{};

  /// Whether it is the same but for its manner, perhaps.
  [[nodiscard]] bool same_deed(const Act& other) const {
    return action == other.action && actor == other.actor && arguments == other.arguments;
  }

  auto operator<=>(const Act&) const = default;
};

/// Rules about an act see `actor`, `manner` and then its parameters, in these slots.
inline constexpr std::size_t first_parameter_slot = 2;

inline Frame frame_of(const Act& act) {
  Frame frame{Value(act.actor), Value(act.manner)};
  for (std::size_t index = 0; index < max_act_arguments; ++index) {
    frame[first_parameter_slot + index] = Value(act.arguments[index]);
  }
  return frame;
}

}  // namespace troupe
