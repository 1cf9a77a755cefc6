// Finds what a command line names: a story, a role, a bot, a test or a token.
#pragma once

#include <functional>

#include "server/cli/commands.h"

namespace troupe {

/// A story at the path wins over a shipped one of the same name.
Origin origin_of(const std::string& name);

Overrides overrides_in(const std::vector<std::string>& settings);

/// The result may hold errors.
Loaded find_scenario(const ScenarioOptions& options, const Epilogue& epilogue = {});

/// As `find_scenario`, but errors are thrown.
Loaded open_scenario(const ScenarioOptions& options);

/// The role of that name or, with none, the one that the story means for a player.
Symbol role_called(const std::string& name, const Scenario& scenario,
                   std::string_view flag = "--as");

std::optional<Seat> seat_for(const BotOptions& options, const Scenario& scenario);

/// Its `first_seed` is the run's, and it expects nothing.
StoryTest staging_for(const StagingOptions& options);

/// From the file or, with none, from the environment. Empty if that has none either.
std::string admin_token_from(const std::string& file);

/// A community may be given by its id, or by its name in the API.
std::string community_id_of(const std::string& name);

/// Throws the errors, and also if the story has no tests or none is wanted.
std::vector<StoryTest> open_tests(const ScenarioOptions& options, const std::string& flag,
                                  const std::string& wanted,
                                  const std::function<bool(const std::string&)>& is_wanted);

}  // namespace troupe
