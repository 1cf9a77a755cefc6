// Who is calling, as her token shows.
#pragma once

#include <cstdint>
#include <string>

namespace troupe {

struct Caller {
  /// Each may do all that those before it may, as far as her community and role go.
  enum class Rank : std::uint8_t { spectator, player, admin };

  Rank rank = Rank::spectator;
  std::string digest;  ///< Of her token. This and the rest are empty for the admin.
  std::string community;
  std::string role;
};

}  // namespace troupe
