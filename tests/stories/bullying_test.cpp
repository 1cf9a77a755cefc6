#include <catch2/catch.hpp>

#include "tests/support/files.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

TEST_CASE("the bullying story's first transcript is the one that is committed") {
  // After a change that is meant: scripts/run run bullying > tests/stories/bullying.txt
  CHECK(run_troupe({"run", "bullying"}).out ==
        read_file(TROUPE_SOURCE_DIR "/tests/stories/bullying.txt"));
}

}  // namespace
}  // namespace troupe::test
