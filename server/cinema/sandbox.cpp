#include "server/cinema/sandbox.h"

#include <charconv>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <memory>

#include <fmt/core.h>
#include <lua.hpp>
#include <nlohmann/json.hpp>

#include "scenarios/loader/encoding.h"
#include "server/cinema/lua_values.h"

namespace troupe::cinema {
namespace {

// One instruction can compare strings, or copy all of a function's arguments. These keep any one of
// them short, and the limit on time stops a script that is made of little else.
constexpr std::chrono::seconds most_time(2);
constexpr std::size_t largest_string = 1U << 10U;
constexpr std::size_t largest_block = 64U << 10U;

constexpr int instructions_between_counts = 50;
constexpr std::string_view scenario_chunk = "script ";  // And then its position.
constexpr lua_Integer lines_in_a_script = 1U << 24U;

using Interpreter = std::unique_ptr<lua_State, void (*)(lua_State*)>;

std::chrono::nanoseconds processor_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

struct Run {
  std::span<const CompiledScript> ours;
  std::span<const Production::Script> scenarios;
  const nlohmann::json& argument;
  const Emit& emit;

  bool is_limited = false;
  std::size_t memory = 0;
  int instructions = 0;
  std::chrono::nanoseconds start = processor_time();
  const char* refusal = "";
  std::size_t script = 0;  ///< With `line`, where the scenario's code was last.
  int line = 0;            ///< 0 if it has not begun.
};

Run& run_of(lua_State* lua) {
  void* run = nullptr;
  lua_getallocf(lua, &run);
  return *static_cast<Run*>(run);
}

/// For a new object, `old_size` is its type.
void* allocate(void* context, void* block, std::size_t old_size, std::size_t size) {
  Run& run = *static_cast<Run*>(context);
  if (size == 0) {
    std::free(block);
    return nullptr;
  }
  if (run.is_limited && (block == nullptr || size > old_size)) {
    run.memory += size;
    if (block == nullptr && old_size == LUA_TSTRING && size > largest_string) {
      run.refusal = "a string takes over 1 KiB";
    } else if (size > largest_block) {
      run.refusal = "a table, a function or the stack of calls is over 64 KiB";
    } else if (run.memory > most_script_memory) {
      run.refusal = "it has used over 16 MiB of memory";
    }
    if (*run.refusal != '\0') return nullptr;
  }
  return std::realloc(block, size);
}

/// Takes a number from the front of the text, with what must come before it.
template <typename Number>
bool take_number(std::string_view& text, std::string_view before, Number& number) {
  if (!text.starts_with(before)) return false;
  const auto [end, error] = std::from_chars(text.begin() + before.size(), text.end(), number);
  text = {end, text.end()};
  return error == std::errc();
}

void watch_over(lua_State* lua, lua_Debug* event) {
  Run& run = run_of(lua);
  if (event->event == LUA_HOOKLINE) {
    lua_getinfo(lua, "S", event);
    std::string_view source = event->source + 1;
    if (take_number(source, scenario_chunk, run.script)) run.line = event->currentline;
    return;
  }
  run.instructions += instructions_between_counts;
  if (run.instructions > most_instructions) {
    lua_pushfstring(lua, "it has run for over %d instructions", most_instructions);
    lua_error(lua);
  } else if (!run.scenarios.empty() && processor_time() - run.start > most_time) {
    lua_pushliteral(lua, "it has run for over 2 s");
    lua_error(lua);
  }
}

int host_here(lua_State* lua) {
  const Run& run = run_of(lua);
  lua_pushinteger(lua, static_cast<lua_Integer>(run.script) * lines_in_a_script + run.line);
  return 1;
}

int host_blame(lua_State* lua) {
  if (const lua_Integer where = luaL_checkinteger(lua, 1); where != 0) {
    run_of(lua).script = static_cast<std::size_t>(where / lines_in_a_script);
    run_of(lua).line = static_cast<int>(where % lines_in_a_script);
  }
  return 0;
}

int host_emit(lua_State* lua) {
  try {
    run_of(lua).emit(read_top_value(lua));
    return 0;
  } catch (const std::exception& refusal) {
    lua_pushstring(lua, std::string(refusal.what()).substr(0, largest_string / 2).c_str());
  }
  return lua_error(lua);
}

/// Opens a standard library, and leaves only these in it.
void offer(lua_State* lua, const char* name, lua_CFunction open,
           std::initializer_list<std::string_view> allowed) {
  luaL_requiref(lua, name, open, 1);
  for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
    lua_pop(lua, 1);
    if (std::ranges::count(allowed, lua_tostring(lua, -1)) > 0) continue;
    lua_pushvalue(lua, -1);
    lua_pushnil(lua);
    lua_rawset(lua, -4);
  }
  lua_pop(lua, 1);
}

/// What is left out could load code, catch a limit's error, run unhooked as a finalizer, or loop
/// uncounted, as patterns do. Our first script takes `next` and `setmetatable` for itself.
void offer_libraries(lua_State* lua) {
  offer(lua, LUA_GNAME, luaopen_base,
        {"_G", "assert", "error", "ipairs", "next", "select", "setmetatable", "tonumber",
         "tostring", "type"});
  offer(lua, LUA_MATHLIBNAME, luaopen_math,
        {"abs",  "acos", "asin", "atan", "ceil", "cos", "deg", "exp", "floor", "fmod",
         "huge", "log",  "max",  "min",  "modf", "pi",  "rad", "sin", "sqrt",  "tan"});
  offer(lua, LUA_STRLIBNAME, luaopen_string, {"format", "len", "lower", "sub", "upper"});
  offer(lua, LUA_TABLIBNAME, luaopen_table, {});
}

void load_chunk(lua_State* lua, const std::string& name, const std::string& text,
                const char* mode) {
  if (luaL_loadbufferx(lua, text.data(), text.size(), ("=" + name).c_str(), mode) != LUA_OK)
    lua_error(lua);
}

int run_protected(lua_State* lua) {
  Run& run = run_of(lua);
  offer_libraries(lua);
  push_value(lua, run.argument);
  const int argument = lua_gettop(lua);
  lua_newtable(lua);
  const int host = lua_gettop(lua);
  const std::array<luaL_Reg, 4> calls{
      {{"here", host_here}, {"blame", host_blame}, {"emit", host_emit}, {}}};
  luaL_setfuncs(lua, calls.data(), 0);
  for (const CompiledScript& script : run.ours) {
    load_chunk(lua, "ours", script.bytecode, "b");
    lua_pushvalue(lua, host);
    lua_call(lua, 1, 0);
  }

  run.is_limited = true;
  lua_sethook(lua, watch_over, LUA_MASKCOUNT | (run.scenarios.empty() ? 0 : LUA_MASKLINE),
              instructions_between_counts);
  for (std::size_t index = 0; index < run.scenarios.size(); ++index) {
    run.script = index;
    run.line = 1;
    const std::optional<std::string> text = decode_text(run.scenarios[index].text);
    if (!text) return luaL_error(lua, "it is not text in UTF-8, or in UTF-16 with its mark");
    load_chunk(lua, fmt::format("{}{}", scenario_chunk, index), *text, "t");
    lua_call(lua, 0, 0);
  }
  lua_getfield(lua, host, "main");
  lua_pushvalue(lua, argument);
  lua_call(lua, 1, 0);
  lua_newtable(lua);
  return host_emit(lua);
}

/// Lua starts a message with the position, where it knows one, as in "script 0:12: ".
ScriptFailure failure_of(const Run& run, std::string_view message) {
  std::size_t script = run.script;
  int line = run.line;
  std::string_view rest = message;
  if (std::pair<std::size_t, int> given;
      take_number(rest, scenario_chunk, given.first) && take_number(rest, ":", given.second) &&
      rest.starts_with(": ") && given.first < run.scenarios.size() && given.second > 0) {
    std::tie(script, line) = given;
    message = rest.substr(2);
  }
  return {line > 0 ? run.scenarios[script].path : "", line,
          decode_text(message).value_or("it failed with a message that is not text")};
}

}  // namespace

CompiledScript::CompiledScript(const std::string& name, std::string_view text) {
  const Interpreter lua(luaL_newstate(), lua_close);
  if (!lua) throw std::bad_alloc();
  if (luaL_loadbufferx(lua.get(), text.data(), text.size(), ("=" + name).c_str(), "t") != LUA_OK)
    throw std::logic_error(lua_tostring(lua.get(), -1));
  const auto append = [](lua_State* /*lua*/, const void* bytes, std::size_t size, void* into) {
    static_cast<std::string*>(into)->append(static_cast<const char*>(bytes), size);
    return 0;
  };
  lua_dump(lua.get(), append, &bytecode, 0);
}

void run_scripts(std::span<const CompiledScript> ours,
                 std::span<const Production::Script> scenarios, const nlohmann::json& argument,
                 const Emit& emit) {
  Run run{ours, scenarios, argument, emit};
  const Interpreter lua(lua_newstate(allocate, &run), lua_close);
  if (!lua) throw std::bad_alloc();
  lua_gc(lua.get(), LUA_GCSTOP);
  lua_pushcfunction(lua.get(), run_protected);
  if (lua_pcall(lua.get(), 0, 0, 0) == LUA_OK) return;
  if (*run.refusal != '\0') throw failure_of(run, run.refusal);
  const bool has_message = lua_type(lua.get(), -1) == LUA_TSTRING;
  throw failure_of(run, has_message ? lua_tostring(lua.get(), -1) : "it failed with no message");
}

}  // namespace troupe::cinema
