// Loads the tests that stand beside a story.
#pragma once

#include <functional>

#include "scenarios/loader/loader.h"
#include "scenarios/loader/story_test.h"

namespace troupe {

struct LoadedTests {
  std::string file;  ///< As it is shown.
  bool exists = false;
  std::vector<std::string> names;  ///< Of all its tests.
  std::vector<StoryTest> tests;    ///< Those that were wanted. Not to be run if there are errors.
  std::vector<Diagnostic> errors;
};

/// The story is compiled once for each different `set` among the tests that are wanted.
LoadedTests load_tests(const Origin& origin, const Overrides& overrides,
                       const std::function<bool(const std::string&)>& is_wanted = {});

}  // namespace troupe
