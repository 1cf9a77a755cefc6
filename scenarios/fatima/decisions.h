// Decision rules as motives.
#pragma once

#include "scenarios/fatima/draft.h"

namespace troupe::fatima {

void write_decisions(Draft& draft);

}  // namespace troupe::fatima
