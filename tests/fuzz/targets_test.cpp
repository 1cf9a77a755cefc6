// The fuzz targets on their seeds and on seeded noise, so that they stay in working order.
#include "tests/fuzz/targets/targets.h"

#include <random>
#include <sstream>

#include <catch2/catch.hpp>

#include "tests/support/files.h"

namespace troupe::test {
namespace {

TEST_CASE("every seed of a fuzzer gets as far as a played turn") {
  const auto [name, target] = GENERATE(
      table<std::string, bool (*)(std::string_view)>({{"expression", fuzz::expression},
                                                      {"line_template", fuzz::line_template},
                                                      {"typed_text", fuzz::typed_text}}));
  std::istringstream seeds(read_file(TROUPE_SOURCE_DIR "/tests/fuzz/seeds/" + name + ".txt"));
  for (std::string seed; std::getline(seeds, seed);) {
    CAPTURE(seed);
    CHECK(target(seed));
  }
}

TEST_CASE("a save that has been spoiled at random is refused, or else plays on") {
  std::mt19937 random(1);
  int taken = 0;
  constexpr int tries = 200;
  for (int attempt = 0; attempt < tries; ++attempt) {
    std::string bytes(1 + random() % 24, 0);
    for (char& byte : bytes) byte = static_cast<char>(random());
    taken += fuzz::save(bytes) ? 1 : 0;
  }
  CHECK(taken > tries / 10);
  CHECK(taken < tries * 9 / 10);
}

}  // namespace
}  // namespace troupe::test
