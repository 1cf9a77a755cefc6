// Tries a scenario's scripts before any story depends on them.
#pragma once

#include <vector>

#include "agents/community/scenario.h"
#include "troupe/v1/scene.pb.h"

namespace troupe::cinema {

/// Films a set of made-up scenes, and gives each line at which a script fails, once.
std::vector<v1::ScriptFault> try_scripts(const Scenario& scenario);

}  // namespace troupe::cinema
