// Copies plain data into a Lua interpreter, and out of it.
#pragma once

#include <nlohmann/json_fwd.hpp>

struct lua_State;

namespace troupe::cinema {

void push_value(lua_State* lua, const nlohmann::json& value);

/// The value on top of the stack. An empty table is null, since it could be a list or a map.
/// Throws `std::invalid_argument` for what is no plain data, or is very large or deep.
nlohmann::json read_top_value(lua_State* lua);

}  // namespace troupe::cinema
