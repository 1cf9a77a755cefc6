#include "server/cli/lookups.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "memory/store/changes.h"
#include "scenarios/loader/tests_file.h"
#include "server/cli/workbench.h"
#include "server/files/text_file.h"

namespace troupe {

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

Overrides overrides_in(const std::vector<std::string>& settings) {
  Overrides overrides;
  for (const std::string& setting : settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
      throw CommandFailed(CommandFailed::wrong_call,
                          fmt::format("error: --set {}: expected KEY=VALUE\n", setting));
    }
    overrides[setting.substr(0, equals)] = setting.substr(equals + 1);
  }
  return overrides;
}

Loaded find_scenario(const ScenarioOptions& options, const Epilogue& epilogue) {
  const Overrides overrides = overrides_in(options.settings);
  Loaded loaded = load_scenario(origin_of(options.name), overrides, epilogue);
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

Symbol role_called(const std::string& name, const Scenario& scenario, std::string_view flag) {
  if (name.empty()) return usual_role(scenario);
  std::vector<std::string> cast;
  for (const Agent& agent : scenario.cast) {
    if (cast.emplace_back(scenario.directory->text(agent.name)) == name) return agent.name;
  }
  throw CommandFailed(CommandFailed::wrong_call,
                      fmt::format("error: {}: no role is called \"{}\"; {}\n", flag, name,
                                  suggest_or_list(name, cast)));
}

std::optional<Seat> seat_for(const BotOptions& options, const Scenario& scenario) {
  if (options.name.empty()) return std::nullopt;
  std::vector<std::string> known;
  for (const Bot& bot : bots_for(scenario)) {
    if (known.emplace_back(bot.name) == options.name)
      return Seat{role_called(options.role, scenario), bot};
  }
  throw CommandFailed(CommandFailed::wrong_call,
                      fmt::format("error: --bot: no bot is called \"{}\"; {}\n", options.name,
                                  suggest_or_list(options.name, known)));
}

std::vector<StoryTest> open_tests(const ScenarioOptions& options, const std::string& flag,
                                  const std::string& wanted,
                                  const std::function<bool(const std::string&)>& is_wanted) {
  if (!options.settings.empty()) open_scenario(options);  // So that a test is not blamed for them.
  LoadedTests loaded =
      load_tests(origin_of(options.name), overrides_in(options.settings), is_wanted);
  if (!loaded.exists)
    throw std::runtime_error("the story has no tests: there is no " + loaded.file);
  if (!loaded.errors.empty())
    throw CommandFailed(CommandFailed::failed_job, Loaded{.errors = loaded.errors}.report());
  if (loaded.names.empty()) throw std::runtime_error(loaded.file + " has no tests");
  if (!loaded.tests.empty()) return std::move(loaded.tests);
  throw CommandFailed(CommandFailed::wrong_call,
                      fmt::format("error: {}: no test is called \"{}\"; {}\n", flag, wanted,
                                  suggest_or_list(wanted, loaded.names)));
}

StoryTest staging_for(const StagingOptions& options) {
  StoryTest staging;
  if (options.test.empty()) {
    const Loaded loaded = open_scenario(options.scenario);
    staging = {.scenario = loaded.scenario,
               .sources = loaded.sources,
               .setup = {.seat = seat_for(options.bot, *loaded.scenario)}};
  } else {
    staging = open_tests(options.scenario, "--test", options.test, [&](const std::string& name) {
                return name == options.test;
              }).front();
  }
  staging.first_seed = options.seed.value_or(staging.first_seed);
  staging.setup.most_turns = options.turns.value_or(staging.setup.most_turns);
  return staging;
}

std::string community_id_of(const std::string& name) {
  return name.starts_with(community_prefix) ? name.substr(community_prefix.size()) : name;
}

std::string admin_token_from(const std::string& file) {
  constexpr std::size_t shortest = 16;
  constexpr std::size_t longest = 512;
  const char* variable = std::getenv(admin_token_variable);
  // An empty one is a script's mistake, which must not leave the server open.
  const bool has_file = !file.empty();
  if (!has_file && variable == nullptr) return {};
  std::string token = boost::trim_copy(has_file ? read_text_file(file) : std::string(variable));
  const auto is_visible = [](char byte) { return byte > ' ' && byte <= '~'; };
  if (token.size() < shortest || token.size() > longest ||
      !std::ranges::all_of(token, is_visible)) {
    throw CommandFailed(
        CommandFailed::wrong_call,
        fmt::format("error: {}: a token is {} to {} ASCII characters with no space; "
                    "make one with \"openssl rand -hex 32\"\n",
                    has_file ? file : admin_token_variable, shortest, longest));
  }
  return token;
}

}  // namespace troupe
