#include <catch2/catch.hpp>

#include "tests/support/files.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

TEST_CASE("two days of Ada's in the town are the ones that are committed") {
  // After a change that is meant, put what this command prints in tests/stories/town.txt.
  CHECK(run_troupe({"run", "town", "--follow", "Ada Finch", "--set", "days=2"}).out ==
        read_file(TROUPE_SOURCE_DIR "/tests/stories/town.txt"));
}

}  // namespace
}  // namespace troupe::test
