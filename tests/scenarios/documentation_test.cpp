#include <catch2/catch.hpp>

#include "tests/support/files.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

Names yaml_blocks(const std::string& page) {
  const std::string opening = "```yaml\n";
  Names blocks;
  for (std::size_t at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
    at += opening.size();
    blocks.push_back(page.substr(at, page.find("```", at) - at));
  }
  return blocks;
}

TEST_CASE("every sample in the language's manual compiles, and the first plays") {
  const Names samples = yaml_blocks(read_file(TROUPE_SOURCE_DIR "/docs/language.md"));
  for (const std::string& sample : samples) CHECK(load_text(sample).report().empty());
  CHECK(Stage(samples.at(0)).steps(3) == Names{"Ann take", "Bo complain Ann", "ended"});
}

}  // namespace
}  // namespace troupe::test
