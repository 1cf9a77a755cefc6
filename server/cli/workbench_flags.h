// The flags of the commands that an author uses.
#pragma once

#include "server/cli/flags.h"
#include "server/cli/workbench.h"

namespace troupe {

struct Workbench {
  std::string folder;
  std::string schema = "story";
  CheckOptions check;
  TestOptions test;
  BatchOptions batch;
  HindsightOptions hindsight;
};

void add_workbench_commands(CLI::App& app, Workbench& options);

}  // namespace troupe
