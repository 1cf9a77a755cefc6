// The numbered menu from which a player picks a move.
#pragma once

#include <chrono>
#include <optional>
#include <span>

#include "clients/terminal/keyboard.h"
#include "clients/terminal/screen.h"
#include "troupe/v1/community.pb.h"

namespace troupe {

/// Asks for the action, then for its arguments and its manner where there is a choice. Empty if
/// the player says nothing, whether by choice or by letting `patience` run out at any one step.
/// A `first_answer` is taken for the first thing that she types.
std::optional<v1::Act> choose_move(std::span<const v1::Move> moves, Keyboard& keyboard,
                                   const Screen& screen, std::chrono::milliseconds patience,
                                   std::optional<std::string> first_answer);

}  // namespace troupe
