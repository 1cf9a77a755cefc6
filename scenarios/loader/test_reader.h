// Compiles one story test in the words of its story.
#pragma once

#include "scenarios/loader/lexicon.h"
#include "scenarios/loader/story_test.h"

namespace troupe {

/// All but its scenario and sources, which are not finished yet.
StoryTest read_test(Lexicon& lexicon, const Node& name, const Node& body);

}  // namespace troupe
