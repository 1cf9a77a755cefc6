// The numbered menu from which a player picks a move.
#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>

#include "clients/terminal/keyboard.h"
#include "clients/terminal/screen.h"
#include "troupe/v1/community.pb.h"

namespace troupe {

/// With neither, the player says nothing, by choice or by letting her time run out.
struct MenuChoice {
  std::optional<v1::Act> act;
  std::string words;  ///< What she has typed in place of a number.
};

/// Asks for the action, then for its arguments and its manner where there is a choice. `patience`
/// is for each step. A `first_answer` is taken for the first thing that she types.
MenuChoice choose_move(std::span<const v1::Move> moves, Keyboard& keyboard, const Screen& screen,
                       std::chrono::milliseconds patience, std::optional<std::string> first_answer);

}  // namespace troupe
