// Finds the scenario that a command names, and `troupe check`.
#include <iostream>

#include <fmt/format.h>

#include "server/cli/commands.h"

namespace troupe {
namespace {

namespace fs = std::filesystem;

Origin origin_of(const std::string& name) {
  const bool is_story = fs::is_regular_file(fs::is_directory(name) ? fs::path(name) / main_file_name
                                                                   : fs::path(name));
  if (is_story) return origin_on_disk(name);
  if (std::optional<Origin> shipped = shipped_story(name)) return *shipped;
  throw std::runtime_error(
      fmt::format("\"{}\" is not a YAML file, a folder with a {}, or a shipped story ({})", name,
                  main_file_name, fmt::join(shipped_story_names(), ", ")));
}

}  // namespace

Loaded find_scenario(const ScenarioOptions& options) {
  std::map<std::string, std::string> overrides;
  for (const std::string& setting : options.settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
      throw CommandFailed(CommandFailed::wrong_call,
                          fmt::format("error: --set {}: expected KEY=VALUE\n", setting));
    }
    overrides[setting.substr(0, equals)] = setting.substr(equals + 1);
  }
  Loaded loaded = load_scenario(origin_of(options.name), overrides);
  // Errors are sorted by file, and those of `--set` have none.
  if (!loaded.errors.empty() && loaded.errors.back().file.empty()) {
    throw CommandFailed(CommandFailed::wrong_call, loaded.report());
  }
  return loaded;
}

Loaded open_scenario(const ScenarioOptions& options) {
  Loaded loaded = find_scenario(options);
  if (!loaded.scenario) throw CommandFailed(CommandFailed::failed_job, loaded.report());
  for (const Diagnostic& warning : loaded.warnings) std::cerr << warning.render();
  return loaded;
}

void check_command(const ScenarioOptions& options) {
  const Loaded loaded = find_scenario(options);
  for (const Diagnostic& warning : loaded.warnings) std::cout << warning.render();
  if (loaded.scenario) {
    std::cout << options.name << ": no errors\n";
    return;
  }
  std::cout << loaded.report() << std::flush;
  const std::size_t count = loaded.errors.size();
  throw CommandFailed(
      CommandFailed::failed_job,
      fmt::format("{} error{}{}\n", count, count == 1 ? "" : "s",
                  count == Diagnostics::max_errors ? ", and no more are shown" : ""));
}

}  // namespace troupe
