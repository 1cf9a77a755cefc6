// The world model as reactions, by which each observer changes her own beliefs.
#pragma once

#include "scenarios/fatima/draft.h"

namespace troupe::fatima {

void write_world(Draft& draft);

}  // namespace troupe::fatima
