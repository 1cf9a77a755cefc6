// How long a line takes, and where its emotional peaks are.
#pragma once

#include "server/cinema/happening.h"

namespace troupe::cinema {

inline constexpr Duration longest_line = std::chrono::minutes(2);

struct Delivery {
  struct Peak {
    Duration start{};
    Duration finish{};
  };

  Duration length{};
  std::vector<Peak> peaks;  ///< In order, each within the line and none empty.
};

/// What the request does not give is estimated from the words, and from the speaker's face.
Delivery delivery_of(const Happening& happening, const v1::Face& face,
                     const v1::FilmSceneRequest& request);

}  // namespace troupe::cinema
