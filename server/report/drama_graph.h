// A story's drama model in Graphviz's language.
#pragma once

#include <ostream>

#include "agents/community/scenario.h"

namespace troupe {

/// A cluster for each arc. An ending has a double border, and an undesirable state is red.
void write_drama_graph(const Scenario& scenario, std::ostream& out);

}  // namespace troupe
