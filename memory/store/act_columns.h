// An act as four columns: actor, action, arguments and manner.
#pragma once

#include "memory/store/connection.h"
#include "troupe/v1/event.pb.h"

namespace troupe {

/// A JSON object, in the order of the action's parameters.
std::string arguments_column(const v1::Act& act);

/// Reads the four from `column` on, and moves it past them.
v1::Act read_act(const Query& row, int& column);

}  // namespace troupe
