// The flags of the commands that an operator uses.
#pragma once

#include "server/cli/commands.h"
#include "server/cli/flags.h"

namespace troupe {

/// `serve`, `health`, `backup`, `export` and `import`.
void add_server_commands(CLI::App& app, ServeOptions& serve, UpkeepOptions& upkeep);

}  // namespace troupe
