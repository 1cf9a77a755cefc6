// The story's main file: its cast, and the settings that give it the toolkit's constants.
#pragma once

#include "scenarios/fatima/draft.h"

namespace troupe::fatima {

void write_characters(Draft& draft);

}  // namespace troupe::fatima
