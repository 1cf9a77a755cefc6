#include "server/host/tokens.h"

#include <stdexcept>
#include <vector>

#include <fmt/format.h>
#include <openssl/rand.h>

namespace troupe {

std::string random_digits(std::size_t bytes) {
  std::vector<unsigned char> random(bytes);
  if (RAND_bytes(random.data(), static_cast<int>(bytes)) != 1)
    throw std::runtime_error("the system has no randomness to give");
  return fmt::format("{:02x}", fmt::join(random, ""));
}

std::string new_secret(const std::string& community) {
  constexpr std::size_t secret_bytes = 32;
  return fmt::format("{}{}_{}", token_mark, community, random_digits(secret_bytes));
}

}  // namespace troupe
