// Runs Lua that nobody has vouched for: with no files, system or bytecode, and within limits.
#pragma once

#include <functional>
#include <span>
#include <stdexcept>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "agents/community/production.h"

namespace troupe::cinema {

inline constexpr int most_instructions = 2'000'000;
inline constexpr std::size_t most_script_memory = std::size_t{16} << 20U;  ///< None is reused.

struct ScriptFailure : std::runtime_error {
  ScriptFailure(std::string path, int number, const std::string& problem)
      : std::runtime_error(problem), file(std::move(path)), line(number) {}

  std::string file;  ///< Of the scenario's script that ran last. Empty if none has.
  int line;
};

/// One of the server's own scripts. Compiling them would take longer than filming a scene does.
struct CompiledScript {
  CompiledScript(const std::string& name, std::string_view text);

  std::string bytecode;
};

/// It may throw, which fails the script that called it. It is given null when all is done.
using Emit = std::function<void(const nlohmann::json&)>;

/// Runs our scripts and then the scenario's in a new interpreter, and calls `host.main` with the
/// argument. Only ours are given `host`. Throws `ScriptFailure`.
///
///   host.emit(value)   passes plain data out.
///   host.here()        the scenario's line that ran last.
///   host.blame(line)   makes it that one again, for whatever fails next.
void run_scripts(std::span<const CompiledScript> ours,
                 std::span<const Production::Script> scenarios, const nlohmann::json& argument,
                 const Emit& emit);

}  // namespace troupe::cinema
