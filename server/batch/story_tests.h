// Plays a story test, and judges its runs.
#pragma once

#include "scenarios/loader/story_test.h"

namespace troupe {

/// How one expectation has come out, or a step of the script that has failed.
struct TestFinding {
  bool is_met = false;
  Site site;
  std::string statement;
  std::uint64_t seed = 0;  ///< Of a run that went against it.
  std::string example;     ///< What happened in that one.
};

/// The result does not depend on the number of jobs.
std::vector<TestFinding> run_story_test(const StoryTest& test, std::uint64_t jobs);

}  // namespace troupe
