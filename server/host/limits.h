// The limits that an operator can set.
#pragma once

#include <cstddef>
#include <cstdint>

namespace troupe {

struct Limits {
  std::uint64_t message_mib = 4;  ///< Of an admin's request, and of a save that a call exports.
  std::uint64_t save_mib = 512;   ///< The memory that a save may fill as it is unpacked.
  std::uint64_t agents = 20'000;  ///< In one community.
  std::uint64_t communities = 100'000;
  std::uint64_t streams = 10'000;
  std::uint64_t token_streams = 16;  ///< Those of one player's or spectator's token.
  std::uint64_t token_rate = 20;     ///< Calls a second, likewise.
  std::uint64_t admin_rate = 50'000;
};

constexpr std::size_t bytes_in(std::uint64_t mebibytes) { return mebibytes << 20U; }

}  // namespace troupe
