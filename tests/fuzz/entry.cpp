// libFuzzer's way in to the target that the build names.
#include <cstdint>

#include "tests/fuzz/targets/targets.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  troupe::fuzz::TROUPE_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
