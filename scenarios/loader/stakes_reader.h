// Reads what actions and goals do to drives.
#pragma once

#include "scenarios/loader/compiler.h"

namespace troupe {

std::optional<Drive> read_drive(Lexicon& lexicon, const Node& name);

/// A map from whom to her effects. A key is a name, or `for` and a loop over names.
std::vector<Stake> read_stakes(Lexicon& lexicon, const Node* node, const Scope& scope);

}  // namespace troupe
