#include "server/cinema/lua_values.h"

#include <cmath>

#include <lua.hpp>
#include <nlohmann/json.hpp>

#include "scenarios/loader/encoding.h"

namespace troupe::cinema {
namespace {

constexpr int deepest_value = 8;
constexpr int most_values = 1000;
constexpr int slots_for_a_level = 3;

nlohmann::json read_nested(lua_State* lua, int depth, int& values_left);

nlohmann::json read_table(lua_State* lua, int depth, int& values_left) {
  nlohmann::json table;
  const auto length = static_cast<lua_Integer>(lua_rawlen(lua, -1));
  for (lua_Integer index = 1; index <= length; ++index) {
    lua_rawgeti(lua, -1, index);
    table.push_back(read_nested(lua, depth + 1, values_left));
    lua_pop(lua, 1);
  }
  if (length > 0) return table;
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    if (lua_type(lua, -2) != LUA_TSTRING) throw std::invalid_argument("a list has a gap in it");
    table[lua_tostring(lua, -2)] = read_nested(lua, depth + 1, values_left);
  }
  return table;
}

nlohmann::json read_nested(lua_State* lua, int depth, int& values_left) {
  if (depth > deepest_value || --values_left < 0 || lua_checkstack(lua, slots_for_a_level) == 0)
    throw std::invalid_argument("a result is too large, or holds itself");
  switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN:
      return lua_toboolean(lua, -1) != 0;
    case LUA_TNUMBER:
      if (std::isfinite(lua_tonumber(lua, -1))) return lua_tonumber(lua, -1);
      throw std::invalid_argument("a result has a number that is not finite");
    case LUA_TSTRING:
      if (auto text = decode_text(lua_tostring(lua, -1))) return std::move(*text);
      throw std::invalid_argument("a result has a string that is not UTF-8");
    case LUA_TTABLE:
      return read_table(lua, depth, values_left);
    default:
      throw std::invalid_argument(std::string("a result cannot hold a ") + luaL_typename(lua, -1));
  }
}

}  // namespace

void push_value(lua_State* lua, const nlohmann::json& value) {
  luaL_checkstack(lua, slots_for_a_level, nullptr);
  if (value.is_object()) {
    lua_newtable(lua);
    for (const auto& member : value.items()) {
      push_value(lua, member.value());
      lua_setfield(lua, -2, member.key().c_str());
    }
  } else if (value.is_array()) {
    lua_newtable(lua);
    lua_Integer index = 0;
    for (const nlohmann::json& item : value) {
      push_value(lua, item);
      lua_rawseti(lua, -2, ++index);
    }
  } else if (value.is_string()) {
    lua_pushstring(lua, value.get_ref<const std::string&>().c_str());
  } else if (value.is_number()) {
    lua_pushnumber(lua, value.get<double>());
  } else if (value.is_boolean()) {
    lua_pushboolean(lua, value.get<bool>() ? 1 : 0);
  } else {
    lua_pushnil(lua);
  }
}

nlohmann::json read_top_value(lua_State* lua) {
  int values_left = most_values;
  return read_nested(lua, 0, values_left);
}

}  // namespace troupe::cinema
