// What a typed line amounts to, given who types it and how the talk stands.
#pragma once

#include <string_view>
#include <vector>

#include "agents/community/scene.h"

namespace troupe {

struct Hearing {
  enum class Result : std::uint8_t {
    understood,  ///< `acts` are its moves, in order.
    unknown,
    untimely,  ///< `acts` has what she meant, perhaps with arguments left open.
    torn,      ///< `acts` are the different moves that it could be,
    vague,     ///< or the one move, with each of the names that she could mean.
  };

  Result result = Result::unknown;
  std::vector<Act> acts;
};

Hearing hear_line(const Scene& scene, Symbol role, std::string_view line);

}  // namespace troupe
