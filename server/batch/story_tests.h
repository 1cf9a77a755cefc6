// Plays a story test, and judges its runs.
#pragma once

#include "scenarios/loader/story_test.h"

namespace troupe {

/// One way in which a test has failed.
struct Complaint {
  Site site;
  std::string problem;
  std::uint64_t seed = 0;  ///< Of a run that shows it.
  std::string example;     ///< What happened in that one.
};

/// Empty if it passes. The result does not depend on the number of jobs.
std::vector<Complaint> run_story_test(const StoryTest& test, std::uint64_t jobs);

}  // namespace troupe
