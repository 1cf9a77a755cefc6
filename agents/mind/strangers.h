// Keeps what a character has seen of a stranger apart from what she has heard under that name.
#pragma once

#include "agents/mind/mind.h"

namespace troupe {

/// She opens a record for each stranger who is here, and merges that of any whom she has now
/// identified. Her beliefs hold a stranger's record while he is in sight, and otherwise the other.
void look_at_faces(Mind& mind);

}  // namespace troupe
