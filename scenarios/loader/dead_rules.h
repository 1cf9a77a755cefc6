// Finds what an author has written that can never come into play.
#pragma once

#include "scenarios/loader/lexicon.h"

namespace troupe {

/// It warns only of what no player, game or setting could bring about, and never of a pack's rules.
void warn_of_dead_rules(Lexicon& lexicon);

}  // namespace troupe
